#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
kernel void convert_global_int(
    global char* to_char,
    global uchar* to_uchar,
    global short* to_short,
    global ushort* to_ushort,
    global int* to_int,
    global uint* to_uint,
    global long* to_long,
    global ulong* to_ulong,
    global float* to_float,
    global double* to_double,
    global uint* index,
    global int* src)
{
    const size_t id = get_global_id(0);
    const int any_value = src[index[id]];
    to_char[id * 2] = convert_char(src[index[id + 60]]);
    const char saturated_char = to_char[id * 2 + 1] = convert_char_sat(any_value);
    to_uchar[id * 2] = convert_uchar(src[index[id + 120]]);
    const uchar saturated_uchar = to_uchar[id * 2 + 1] = convert_uchar_sat(any_value);
    to_short[id * 2] = convert_short(src[index[id + 180]]);
    const short saturated_short = to_short[id * 2 + 1] = convert_short_sat(any_value);
    to_ushort[id * 2] = convert_ushort(src[index[id + 240]]);
    const ushort saturated_ushort = to_ushort[id * 2 + 1] = convert_ushort_sat(any_value);
    to_int[id * 2] = convert_int(src[index[id + 300]]);
    const int saturated_int = to_int[id * 2 + 1] = convert_int_sat(any_value);
    to_uint[id * 2] = convert_uint(src[index[id + 360]]);
    const uint saturated_uint = to_uint[id * 2 + 1] = convert_uint_sat(any_value);
    to_long[id * 2] = convert_long(src[index[id + 420]]);
    const long saturated_long = to_long[id * 2 + 1] = convert_long_sat(any_value);
    to_ulong[id * 2] = convert_ulong(src[index[id + 480]]);
    const ulong saturated_ulong = to_ulong[id * 2 + 1] = convert_ulong_sat(any_value);
    to_float[id] = convert_float(any_value);
    to_double[id] = convert_double(any_value);
}
