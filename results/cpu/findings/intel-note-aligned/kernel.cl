typedef struct { char before; char value; } aligned_private_char_record;
typedef char __attribute__((aligned(32))) aligned_private_char_before_name_t;
typedef char aligned_private_char_after_name_t __attribute__((aligned(32)));
typedef __attribute__((aligned)) char aligned_private_char_bare_before_name_t;
typedef char aligned_private_char_bare_after_name_t __attribute__((aligned));
kernel void aligned_private_char(
    global uint* natural,
    global uint* attribute)
{
    char aligned_private_char_spacer[3];
    char aligned_private_char_single;
    char aligned_private_char_other_spacer[5];
    aligned_private_char_record aligned_private_char_records[2];
    aligned_private_char_before_name_t aligned_private_char_before_name;
    aligned_private_char_after_name_t aligned_private_char_after_name;
    aligned_private_char_bare_before_name_t aligned_private_char_bare_before_name;
    aligned_private_char_bare_after_name_t aligned_private_char_bare_after_name;
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_private_char_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_private_char_single;
    natural[id * 4 + 2] = (size_t)aligned_private_char_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_private_char_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_private_char_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_private_char_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_private_char_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_private_char_bare_after_name;
}
