typedef struct { char before; char value; short after; } struct_generic_char_natural;
typedef struct __attribute__((packed)) { char before; char value; short after; } struct_generic_char_packed;
typedef struct { char before; char value __attribute__((aligned(16))); short after; } struct_generic_char_over_aligned;
typedef struct { struct_generic_char_natural natural[3]; struct_generic_char_packed packed[3]; struct_generic_char_over_aligned over_aligned[3]; } struct_generic_char_arrays;
kernel void struct_generic_char(
    global char* natural,
    global int* natural_neighbours,
    global char* packed,
    global int* packed_neighbours,
    global uint* over_aligned_size,
    global char* over_aligned,
    global int* over_aligned_neighbours,
    global uint* index,
    global char* fresh,
    uint assigned,
    global struct_generic_char_arrays* in,
    global uint* order,
    uint staged,
    uint pick)
{
    const size_t id = get_global_id(0);
    struct_generic_char_arrays own[1];
    #pragma unroll 1
    for (uint i = 0; i < staged; i++)
        own[order[i]] = in[order[i]];
    local struct_generic_char_arrays tile[1];
    #pragma unroll 1
    for (uint i = get_local_id(0); i < staged; i += get_local_size(0))
        tile[order[i]] = in[order[i]];
    barrier(CLK_LOCAL_MEM_FENCE);
    struct_generic_char_arrays* src = pick == 0 ? (struct_generic_char_arrays*)(in) : pick == 1 ? (struct_generic_char_arrays*)(tile) : (struct_generic_char_arrays*)(own);
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (pick == 2 || id == 1) {
        src->natural[assigned].value = fresh[0];
        src->packed[assigned].value = fresh[1];
        src->over_aligned[assigned].value = fresh[2];
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    const uint at = index[id];
    natural[id] = src->natural[at].value;
    packed[id] = src->packed[at].value;
    over_aligned[id] = src->over_aligned[at].value;
    over_aligned_size[id] = sizeof(struct_generic_char_over_aligned);
}
