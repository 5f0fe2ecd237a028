#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
kernel void test(global half2* out, half2 x, int k) {
    out[0] = ldexp(x, k);
}
