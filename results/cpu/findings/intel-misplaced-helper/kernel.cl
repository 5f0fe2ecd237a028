__attribute__((noinline)) short3 helper_global_short3_get(global short3* p, uint i) { return p[i]; }
__attribute__((noinline)) void helper_global_short3_put(global short3* p, uint i, short3 value) { p[i] = value; }
kernel void helper_global_short3(
    global short3* out,
    global short3* returned,
    global uint* index,
    global short3* in)
{
    const size_t id = get_global_id(0);
    global short3* dst = out + id * 4;
    returned[id] = helper_global_short3_get(dst + 1, index[id]);
    helper_global_short3_put(dst, index[id], in[id]);
}
