#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
constant half convert_constant_table_half_table[53] = {
    (half)0x1.488p+6f,
    (half)0x1.8p+0f,
    (half)0x1p+8f,
    (half)0x1.f18p+0f,
    (half)0x1.8p-1f,
    (half)0x1.ffcp-12f,
    (half)-INFINITY,
    (half)0x1.ffcp+15f,
    (half)0x1p+0f,
    (half)-0x1p+7f,
    (half)-0x1.8p-1f,
    (half)-0x1p+0f,
    (half)0x0p+0f,
    (half)-0x1.e58p-6f,
    (half)-0x1.7e4p+11f,
    (half)-0x1.fcp+6f,
    (half)0x1.67p+12f,
    (half)0x1.ffcp+1f,
    (half)-0x1.004p+1f,
    (half)0x1.8p+0f,
    (half)-0x1.ffcp+15f,
    (half)0x1.1c8p+11f,
    (half)0x1p+7f,
    (half)0x1.018p+12f,
    (half)-0x1p+15f,
    (half)-0x1.02p+7f,
    (half)0x1p+15f,
    (half)-0x1.93cp-8f,
    (half)0x1.8p+0f,
    (half)0x1.fcp+6f,
    (half)0x1.004p+1f,
    (half)-0x0p+0f,
    (half)-0x1.564p+3f,
    (half)INFINITY,
    (half)-0x1.ffcp+15f,
    (half)-0x1.004p+1f,
    (half)INFINITY,
    (half)-0x1.2acp-9f,
    (half)-0x1.ffcp+1f,
    (half)0x0p+0f,
    (half)0x1.25p+12f,
    (half)0x1.f8p+6f,
    (half)0x1.fep+7f,
    (half)0x1.fcp+7f,
    (half)-0x1.8p+0f,
    (half)-0x1.784p+5f,
    (half)0x1.89p+7f,
    (half)0x1.c2p+14f,
    (half)0x1.694p+15f,
    (half)0x1.32cp+14f,
    (half)0x1.b98p+11f,
    (half)-0x1.bdp+14f,
    (half)0x1.a78p+15f,
};
kernel void convert_constant_table_half(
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
    global uint* index)
{
    const size_t id = get_global_id(0);
    constant half* src = convert_constant_table_half_table;
    const half any_value = src[index[id]];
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
    to_half[id] = convert_half_rte(any_value);
    to_float[id] = convert_float(any_value);
    to_double[id] = convert_double(any_value);
}
