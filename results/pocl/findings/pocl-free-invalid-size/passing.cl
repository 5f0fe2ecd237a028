kernel void limits_constant_arg_size_far_over(global uint* out, global uint* index, constant uint* src) {
    for (uint i = get_local_id(0); i < 64; i += 20)
        out[i] = src[index[i]];
}
