namespace spacelanes {
using uchar = unsigned char;
using uint = unsigned int;
using ulong = unsigned long;
using ushort = unsigned short;
#define char signed char  // plain char is unsigned on Arm hosts
struct half {
    ushort bits;
    __device__ half operator-() const { half h = *this; h.bits ^= 0x8000; return h; }
    __device__ operator float() const { float f; asm("cvt.f32.f16 %0, %1;" : "=f"(f) : "h"(bits)); return f; }
};
__device__ inline size_t get_global_id(uint d) {
    return d == 0 ? size_t(blockIdx.x) * blockDim.x + threadIdx.x : d == 1 ? size_t(blockIdx.y) * blockDim.y + threadIdx.y : size_t(blockIdx.z) * blockDim.z + threadIdx.z;
}
__device__ inline half to_half_rte(float x) { half h; asm("cvt.rn.f16.f32 %0, %1;" : "=h"(h.bits) : "f"(x)); return h; }
__device__ inline half to_half_rte(double x) { half h; asm("cvt.rn.f16.f64 %0, %1;" : "=h"(h.bits) : "d"(x)); return h; }
template <class To, class From> __device__ To saturated(From from) {
    constexpr bool is_signed = To(-1) < 0;
    constexpr To most = To(~0UL >> (64 - 8 * sizeof(To) + is_signed)), least = is_signed ? -most - 1 : 0;
    const auto x = from + 0;  // half becomes float
    if constexpr (decltype(x)(0.5) != 0)
        return x != x ? 0 : x <= least ? least : x >= most ? most : To(x);
    else
        return x < 0 ? (long(x) < long(least) ? least : To(x)) : ulong(x) > ulong(most) ? most : To(x);
}
template <class T> __device__ char convert_char(T x) { return (char)x; }
template <class T> __device__ char convert_char_sat(T x) { return saturated<char>(x); }
template <class T> __device__ double convert_double(T x) { return (double)x; }
template <class T> __device__ float convert_float(T x) { return (float)x; }
template <class T> __device__ half convert_half_rte(T x) { return to_half_rte(double(x)); }
template <class T> __device__ int convert_int(T x) { return (int)x; }
template <class T> __device__ int convert_int_sat(T x) { return saturated<int>(x); }
template <class T> __device__ long convert_long(T x) { return (long)x; }
template <class T> __device__ long convert_long_sat(T x) { return saturated<long>(x); }
template <class T> __device__ short convert_short(T x) { return (short)x; }
template <class T> __device__ short convert_short_sat(T x) { return saturated<short>(x); }
template <class T> __device__ uchar convert_uchar(T x) { return (uchar)x; }
template <class T> __device__ uchar convert_uchar_sat(T x) { return saturated<uchar>(x); }
template <class T> __device__ uint convert_uint(T x) { return (uint)x; }
template <class T> __device__ uint convert_uint_sat(T x) { return saturated<uint>(x); }
template <class T> __device__ ulong convert_ulong(T x) { return (ulong)x; }
template <class T> __device__ ulong convert_ulong_sat(T x) { return saturated<ulong>(x); }
template <class T> __device__ ushort convert_ushort(T x) { return (ushort)x; }
template <class T> __device__ ushort convert_ushort_sat(T x) { return saturated<ushort>(x); }

extern "C" __global__ void convert_global_float(
    char* to_char,
    uchar* to_uchar,
    short* to_short,
    ushort* to_ushort,
    int* to_int,
    uint* to_uint,
    long* to_long,
    ulong* to_ulong,
    half* to_half,
    float* to_float,
    double* to_double,
    ulong* from_nan,
    uint* index,
    float* src)
{
    const size_t id = get_global_id(0);
    const float any_value = src[index[id]];
    to_char[id * 2] = convert_char(src[index[id + 80]]);
    const char saturated_char = to_char[id * 2 + 1] = convert_char_sat(any_value);
    from_nan[id * 8 + 0] = saturated_char;
    to_uchar[id * 2] = convert_uchar(src[index[id + 160]]);
    const uchar saturated_uchar = to_uchar[id * 2 + 1] = convert_uchar_sat(any_value);
    from_nan[id * 8 + 1] = saturated_uchar;
    to_short[id * 2] = convert_short(src[index[id + 240]]);
    const short saturated_short = to_short[id * 2 + 1] = convert_short_sat(any_value);
    from_nan[id * 8 + 2] = saturated_short;
    to_ushort[id * 2] = convert_ushort(src[index[id + 320]]);
    const ushort saturated_ushort = to_ushort[id * 2 + 1] = convert_ushort_sat(any_value);
    from_nan[id * 8 + 3] = saturated_ushort;
    to_int[id * 2] = convert_int(src[index[id + 400]]);
    const int saturated_int = to_int[id * 2 + 1] = convert_int_sat(any_value);
    from_nan[id * 8 + 4] = saturated_int;
    to_uint[id * 2] = convert_uint(src[index[id + 480]]);
    const uint saturated_uint = to_uint[id * 2 + 1] = convert_uint_sat(any_value);
    from_nan[id * 8 + 5] = saturated_uint;
    to_long[id * 2] = convert_long(src[index[id + 560]]);
    const long saturated_long = to_long[id * 2 + 1] = convert_long_sat(any_value);
    from_nan[id * 8 + 6] = saturated_long;
    to_ulong[id * 2] = convert_ulong(src[index[id + 640]]);
    const ulong saturated_ulong = to_ulong[id * 2 + 1] = convert_ulong_sat(any_value);
    from_nan[id * 8 + 7] = saturated_ulong;
    to_half[id] = convert_half_rte(any_value);
    to_float[id] = convert_float(any_value);
    to_double[id] = convert_double(any_value);
}

}
