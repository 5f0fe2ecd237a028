// Wrong: the last work-item reads past the end.
//   spacelanes try difference.cl --global-size 64

kernel void difference(global const float* in, global float* out)
{
    size_t x = get_global_id(0);
    out[x] = in[x + 1] - in[x];
}
