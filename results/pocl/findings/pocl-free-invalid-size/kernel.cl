kernel void limits_local_auto_size_far_over(global uint* out, global uint* index, uint words, uint salt) {
    local uint src[524288];
    for (uint i = get_local_id(0); i < words; i += 20)
        src[i] = i * 2654435761U + salt;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = get_local_id(0); i < 64; i += 20)
        out[i] = src[index[i]];
}
