kernel void test(global float* out, float x) {
    float whole;
    out[0] = fract(x, &whole);
}
