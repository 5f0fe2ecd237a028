namespace spacelanes {
using uint = unsigned int;
__device__ inline size_t get_local_id(uint d) {
    return d == 0 ? threadIdx.x : d == 1 ? threadIdx.y : threadIdx.z;
}
__device__ inline size_t get_local_size(uint d) {
    return d == 0 ? blockDim.x : d == 1 ? blockDim.y : blockDim.z;
}
__device__ inline size_t get_group_id(uint d) {
    return d == 0 ? blockIdx.x : d == 1 ? blockIdx.y : blockIdx.z;
}
__device__ inline size_t get_num_groups(uint d) {
    return d == 0 ? gridDim.x : d == 1 ? gridDim.y : gridDim.z;
}
__device__ inline size_t get_global_size(uint d) {
    return d == 0 ? size_t(gridDim.x) * blockDim.x : d == 1 ? size_t(gridDim.y) * blockDim.y : size_t(gridDim.z) * blockDim.z;
}
__device__ inline size_t get_global_id(uint d) {
    return d == 0 ? size_t(blockIdx.x) * blockDim.x + threadIdx.x : d == 1 ? size_t(blockIdx.y) * blockDim.y + threadIdx.y : size_t(blockIdx.z) * blockDim.z + threadIdx.z;
}

extern "C" __global__ void device_global_ids_1d(
    uint* local_id,
    uint* local_size,
    uint* group_id,
    uint* num_groups,
    uint* global_size,
    uint* global_id)
{
    size_t group = 0, own = 0;
    group = group * 4 + get_group_id(0);
    own = own * 5 + get_local_id(0);
    const size_t id = group * 5 + own;
    if (id >= 20)
        return;
    local_id[id * 3 + 0] = get_local_id(0);
    local_id[id * 3 + 1] = get_local_id(1);
    local_id[id * 3 + 2] = get_local_id(2);
    local_size[id * 3 + 0] = get_local_size(0);
    local_size[id * 3 + 1] = get_local_size(1);
    local_size[id * 3 + 2] = get_local_size(2);
    group_id[id * 3 + 0] = get_group_id(0);
    group_id[id * 3 + 1] = get_group_id(1);
    group_id[id * 3 + 2] = get_group_id(2);
    num_groups[id * 3 + 0] = get_num_groups(0);
    num_groups[id * 3 + 1] = get_num_groups(1);
    num_groups[id * 3 + 2] = get_num_groups(2);
    global_size[id * 3 + 0] = get_global_size(0);
    global_size[id * 3 + 1] = get_global_size(1);
    global_size[id * 3 + 2] = get_global_size(2);
    global_id[id * 3 + 0] = get_global_id(0);
    global_id[id * 3 + 1] = get_global_id(1);
    global_id[id * 3 + 2] = get_global_id(2);
}

}
