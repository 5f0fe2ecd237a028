// Wrong: it lacks a barrier.
//   spacelanes try reverse.cl --global-size 64 --local-size 16

kernel void reverse(global const int* in, global int* out, local int* tile)
{
    size_t lane = get_local_id(0);
    tile[lane] = in[get_global_id(0)];
    out[get_global_id(0)] = tile[get_local_size(0) - 1 - lane];
}
