#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
kernel void convert_global_half(
    global char* to_char,
    global uchar* to_uchar,
    global short* to_short,
    global ushort* to_ushort,
    global int* to_int,
    global uint* to_uint,
    global long* to_long,
    global ulong* to_ulong,
    global half* to_half,
    global float* to_float,
    global double* to_double,
    global ulong* from_nan,
    global uint* index,
    global half* src)
{
    const size_t id = get_global_id(0);
    const half any_value = src[index[id]];
    const uint saturated_uint = to_uint[id * 2 + 1] = convert_uint_sat(any_value);
    from_nan[id * 8 + 5] = saturated_uint;
}
