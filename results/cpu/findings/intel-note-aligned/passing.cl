typedef struct { char before; char value; } aligned_constant_table_char_record;
typedef char __attribute__((aligned(32))) aligned_constant_table_char_before_name_t;
typedef char aligned_constant_table_char_after_name_t __attribute__((aligned(32)));
typedef __attribute__((aligned)) char aligned_constant_table_char_bare_before_name_t;
typedef char aligned_constant_table_char_bare_after_name_t __attribute__((aligned));
constant char aligned_constant_table_char_spacer[3] = {1};
constant char aligned_constant_table_char_single = (char)((char)1);
constant char aligned_constant_table_char_other_spacer[5] = {2};
constant aligned_constant_table_char_record aligned_constant_table_char_records[2] = {{3}};
constant aligned_constant_table_char_before_name_t aligned_constant_table_char_before_name = (char)((char)1);
constant aligned_constant_table_char_after_name_t aligned_constant_table_char_after_name = (char)((char)1);
constant aligned_constant_table_char_bare_before_name_t aligned_constant_table_char_bare_before_name = (char)((char)1);
constant aligned_constant_table_char_bare_after_name_t aligned_constant_table_char_bare_after_name = (char)((char)1);
kernel void aligned_constant_table_char(
    global uint* natural,
    global uint* attribute)
{
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_constant_table_char_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_constant_table_char_single;
    natural[id * 4 + 2] = (size_t)aligned_constant_table_char_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_constant_table_char_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_constant_table_char_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_constant_table_char_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_constant_table_char_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_constant_table_char_bare_after_name;
}
