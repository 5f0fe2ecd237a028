// Correct, yet Intel's CPU runtime gets it wrong for ushort3 when it optimises.
//   spacelanes try pixels.cl --global-size 64 --vary-type pixel=ushort3,ushort4

typedef ushort3 pixel;

__attribute__((noinline)) pixel fetch(global const pixel* image, uint at)
{
    return image[at];
}

kernel void mirror(global const pixel* image, global pixel* mirrored)
{
    uint x = get_global_id(0);
    mirrored[x] = fetch(image, get_global_size(0) - 1 - x);
}
