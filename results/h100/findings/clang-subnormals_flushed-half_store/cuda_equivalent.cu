namespace spacelanes {
using uint = unsigned int;
using ushort = unsigned short;
struct half {
    ushort bits;
    __device__ half operator-() const { half h = *this; h.bits ^= 0x8000; return h; }
    __device__ operator float() const { float f; asm("cvt.f32.f16 %0, %1;" : "=f"(f) : "h"(bits)); return f; }
};
__device__ inline size_t get_global_id(uint d) {
    return d == 0 ? size_t(blockIdx.x) * blockDim.x + threadIdx.x : d == 1 ? size_t(blockIdx.y) * blockDim.y + threadIdx.y : size_t(blockIdx.z) * blockDim.z + threadIdx.z;
}
__device__ inline half to_half(float x) { half h; asm("cvt.rn.f16.f32 %0, %1;" : "=h"(h.bits) : "f"(x)); return h; }
__device__ inline half to_half(double x) { half h; asm("cvt.rn.f16.f64 %0, %1;" : "=h"(h.bits) : "d"(x)); return h; }
__device__ inline half to_half_rte(float x) { half h; asm("cvt.rn.f16.f32 %0, %1;" : "=h"(h.bits) : "f"(x)); return h; }
__device__ inline half to_half_rte(double x) { half h; asm("cvt.rn.f16.f64 %0, %1;" : "=h"(h.bits) : "d"(x)); return h; }
__device__ inline half to_half_rtn(float x) { half h; asm("cvt.rm.f16.f32 %0, %1;" : "=h"(h.bits) : "f"(x)); return h; }
__device__ inline half to_half_rtn(double x) { half h; asm("cvt.rm.f16.f64 %0, %1;" : "=h"(h.bits) : "d"(x)); return h; }
__device__ inline half to_half_rtp(float x) { half h; asm("cvt.rp.f16.f32 %0, %1;" : "=h"(h.bits) : "f"(x)); return h; }
__device__ inline half to_half_rtp(double x) { half h; asm("cvt.rp.f16.f64 %0, %1;" : "=h"(h.bits) : "d"(x)); return h; }
__device__ inline half to_half_rtz(float x) { half h; asm("cvt.rz.f16.f32 %0, %1;" : "=h"(h.bits) : "f"(x)); return h; }
__device__ inline half to_half_rtz(double x) { half h; asm("cvt.rz.f16.f64 %0, %1;" : "=h"(h.bits) : "d"(x)); return h; }
template <class T> __device__ void vstore_half(T x, size_t offset, half* p) { p[offset] = to_half(x); }
template <class T> __device__ void vstore_half_rte(T x, size_t offset, half* p) { p[offset] = to_half_rte(x); }
template <class T> __device__ void vstore_half_rtn(T x, size_t offset, half* p) { p[offset] = to_half_rtn(x); }
template <class T> __device__ void vstore_half_rtp(T x, size_t offset, half* p) { p[offset] = to_half_rtp(x); }
template <class T> __device__ void vstore_half_rtz(T x, size_t offset, half* p) { p[offset] = to_half_rtz(x); }

extern "C" __global__ void half_store_global_float(
    ushort* out,
    float* in,
    uint* offset,
    uint* shift,
    uint first_aligned)
{
    const size_t id = get_global_id(0);
    ushort* dst = out + id * 10;
    const float v = in[id];
    vstore_half(v, offset[id], (half*)(dst + 0) + shift[id]);
    vstore_half_rte(v, offset[id], (half*)(dst + 2) + shift[id]);
    vstore_half_rtz(v, offset[id], (half*)(dst + 4) + shift[id]);
    vstore_half_rtp(v, offset[id], (half*)(dst + 6) + shift[id]);
    vstore_half_rtn(v, offset[id], (half*)(dst + 8) + shift[id]);
}

}
