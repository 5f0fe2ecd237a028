kernel void test(global float* out, float x) {
    float whole;
    out[0] = (isinf(x) ? 1 / x : x == 0 ? x : fract(x, &whole));
}
