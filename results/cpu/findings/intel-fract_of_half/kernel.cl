#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
kernel void test(global half* out, global half* in) {
    half whole, x = in[0];
    out[0] = fract(x, &whole);
}
