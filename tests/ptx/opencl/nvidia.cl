// The source of nvidia.ptx and nvidia_no_opt.ptx, which NVIDIA's OpenCL compiler made.
constant float4 tab[2]={(float4)(1,2,3,4),(float4)(5,6,7,8)};
typedef struct{char a;long16 v;} S;
__attribute__((noinline)) ulong4 h(constant ulong4*c,local ulong4*l,uint i){return c[i]+l[get_global_id(0)]+get_global_id(1);}
__attribute__((noinline)) float4 g(constant float4*c,uint i){return c[i];}
kernel void a(global ulong4*o,constant ulong4*c,local char*u,local ulong4*l,local long16*w,constant char*unused,local int*un2,S s,char3 v,local S*ls,constant S*cs){local float4 t[8];uint i=get_local_id(0);t[i]=tab[i];l[i]=c[i];u[i]=i;w[i]=s.v;ls[i]=cs[i];barrier(CLK_LOCAL_MEM_FENCE);o[i]=h(c,l,i)+u[i^1]+w[i^1].s0+convert_ulong4(t[i^1])+v.z+ls[i^1].a;o[9].x=(size_t)l;o[9].y=(size_t)c;}
kernel void b(global float4*o,constant float4*c,const global float4*restrict r,uint k){uint i=get_global_id(0);constant float4*p=k?c:tab;o[i]=p[i]+g(c,i)+g(tab,i)+r[i]+vload4(i,(constant float*)c+1);}
kernel void c(global float4*o,constant float4*c,local float4*l,global float4*in){event_t e=async_work_group_copy(l,in,8,0);wait_group_events(1,&e);o[get_global_id(0)]=l[get_local_id(0)]+c[get_global_id(0)]+vload_half4(1,(constant half*)c);}
kernel void none(void){}
