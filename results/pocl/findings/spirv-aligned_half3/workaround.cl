kernel void test(global float3* out, global ushort* in) {
    out[0] = vloada_half4(1, (global half*)in).xyz;
}
