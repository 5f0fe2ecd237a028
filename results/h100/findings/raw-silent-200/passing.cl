kernel void copy_global_char(
    global char* out,
    global uint* index,
    global char* src)
{
    const size_t id = get_global_id(0);
    if (id < 40)
        out[id] = src[index[id]];
}
