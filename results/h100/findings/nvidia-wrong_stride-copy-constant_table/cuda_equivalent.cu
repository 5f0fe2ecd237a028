namespace spacelanes {
using uint = unsigned int;
#define char signed char  // plain char is unsigned on Arm hosts
template <class T, int N> struct alignas(sizeof(T) * (N == 3 ? 4 : N)) vector {
    static constexpr int width = N;
    T s[N == 3 ? 4 : N];
};
using char3 = vector<char, 3>;
__device__ inline size_t get_global_id(uint d) {
    return d == 0 ? size_t(blockIdx.x) * blockDim.x + threadIdx.x : d == 1 ? size_t(blockIdx.y) * blockDim.y + threadIdx.y : size_t(blockIdx.z) * blockDim.z + threadIdx.z;
}

__constant__ const char3 copy_constant_table_char3_table[8] = {
    char3{{(char)-104, (char)0, (char)123}},
    char3{{(char)62, (char)97, (char)52}},
    char3{{(char)-115, (char)-56, (char)40}},
    char3{{(char)-128, (char)96, (char)44}},
    char3{{(char)42, (char)-39, (char)58}},
    char3{{(char)-111, (char)7, (char)68}},
    char3{{(char)93, (char)-80, (char)103}},
    char3{{(char)2, (char)92, (char)60}},
};
extern "C" __global__ void copy_constant_table_char3(
    char3* out,
    uint* index)
{
    const size_t id = get_global_id(0);
    const char3* src = copy_constant_table_char3_table;
    if (id < 40)
        out[id] = src[index[id]];
}

}
