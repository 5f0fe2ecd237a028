kernel void copy_constant_arg_float3(
    global float3* out,
    global uint* index,
    constant float3* src)
{
    const size_t id = get_global_id(0);
    if (id < 40)
        out[id] = src[index[id]];
}
