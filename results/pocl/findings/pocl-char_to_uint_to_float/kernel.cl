kernel void test(global float2* out, char2 a) {
    out[0] = convert_float2(convert_uint2(a));
}
