kernel void test(global float3* out, global ushort* in) {
    out[0] = vloada_half3(1, (global half*)in);
}
