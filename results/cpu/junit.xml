<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="spacelanes cpu" tests="6714" failures="357" errors="0">
<testsuite name="cpu-intel.opencl.default" tests="6714" failures="357" errors="0" skipped="2">
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/char16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/char2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/char3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/char4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/char8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/double"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/double16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/double2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/double3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/double4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/double8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/float"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/float16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/float2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/float3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/float4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/float8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/half"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/half16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/half2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/half3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/half4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/half8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/int"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/int16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/int2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/int3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/int4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/int8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/long"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/long16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/long2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/long3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/long4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/long8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/short"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/short16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/short2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/short3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/short4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/short8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/uint"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/by_value/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/char"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/char16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/char2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/char3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/char4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/char8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/double"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/double16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/double2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/double3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/double4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/double8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/float"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/float16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/float2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/float3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/float4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/float8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/half"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/half16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/half2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/half3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/half4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/half8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/int"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/int16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/int2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/int3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/int4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/int8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/long"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/long16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/long2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/long3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/long4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/long8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/short"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/short16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/short2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/short3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/short4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/short8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/uint"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/constant_table/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/char16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/char2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/char3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/char4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/char8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/double"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/double16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/double2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/double3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/double4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/double8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/float"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/float16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/float2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/float3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/float4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/float8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/half"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/half16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/half2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/half3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/half4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/half8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/int"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/int16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/int2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/int3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/int4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/int8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/long"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/long16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/long2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/long3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/long4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/long8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/short"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/short16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/short2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/short3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/short4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/short8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/uint"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/global/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/char"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/char16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/char2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/char3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/char4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/char8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/double"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/double16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/double2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/double3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/double4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/double8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/float"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/float16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/float2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/float3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/float4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/float8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/half"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/half16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/half2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/half3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/half4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/half8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/int"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/int16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/int2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/int3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/int4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/int8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/long"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/long16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/long2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/long3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/long4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/long8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/short"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/short16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/short2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/short3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/short4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/short8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/uint"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/local_auto/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/char"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beee50 0x56beee00 0x56beee51 0x56beee01 0x56beee52 0x56beee02 0x56beee53 0x56beee03 0x56beee54 0x56beee04 0x56beee55 0x56beee05 0x56beee56 0x56beee06 0x56beee57 0x56beee07
62 of 80 lanes of `attribute` are wrong, first element 0 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/char16"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bee610 0x56bee710 0x56bee810 0x56bee910 0x56bee620 0x56bee720 0x56bee820 0x56bee920 0x56bee630 0x56bee730 0x56bee830 0x56bee930 0x56bee640 0x56bee740 0x56bee840 0x56bee940
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/char2"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beeda2 0x56beedc2 0x56beede2 0x56beee02 0x56beeda4 0x56beedc4 0x56beede4 0x56beee04 0x56beeda6 0x56beedc6 0x56beede6 0x56beee06 0x56beeda8 0x56beedc8 0x56beede8 0x56beee08
60 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/char3"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beecc4 0x56beed04 0x56beed44 0x56beed84 0x56beecc8 0x56beed08 0x56beed48 0x56beed88 0x56beeccc 0x56beed0c 0x56beed4c 0x56beed8c 0x56beecd0 0x56beed10 0x56beed50 0x56beed90
56 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/char4"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beecc4 0x56beed04 0x56beed44 0x56beed84 0x56beecc8 0x56beed08 0x56beed48 0x56beed88 0x56beeccc 0x56beed0c 0x56beed4c 0x56beed8c 0x56beecd0 0x56beed10 0x56beed50 0x56beed90
56 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/char8"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beea88 0x56beeb08 0x56beeb88 0x56beec08 0x56beea90 0x56beeb10 0x56beeb90 0x56beec10 0x56beea98 0x56beeb18 0x56beeb98 0x56beec18 0x56beeaa0 0x56beeb20 0x56beeba0 0x56beec20
48 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/double"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beea88 0x56beeb08 0x56beeb88 0x56beec08 0x56beea90 0x56beeb10 0x56beeb90 0x56beec10 0x56beea98 0x56beeb18 0x56beeb98 0x56beec18 0x56beeaa0 0x56beeb20 0x56beeba0 0x56beec20
48 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/double16"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bea080 0x56bea880 0x56beb080 0x56beb880 0x56bea100 0x56bea900 0x56beb100 0x56beb900 0x56bea180 0x56bea980 0x56beb180 0x56beb980 0x56bea200 0x56beaa00 0x56beb200 0x56beba00
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/double2"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bee610 0x56bee710 0x56bee810 0x56bee910 0x56bee620 0x56bee720 0x56bee820 0x56bee920 0x56bee630 0x56bee730 0x56bee830 0x56bee930 0x56bee640 0x56bee740 0x56bee840 0x56bee940
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/double3"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bedc20 0x56bede20 0x56bee020 0x56bee220 0x56bedc40 0x56bede40 0x56bee040 0x56bee240 0x56bedc60 0x56bede60 0x56bee060 0x56bee260 0x56bedc80 0x56bede80 0x56bee080 0x56bee280
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/double4"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbfd220 0x0fbfd420 0x0fbfd620 0x0fbfd820 0x0fbfd240 0x0fbfd440 0x0fbfd640 0x0fbfd840 0x0fbfd260 0x0fbfd460 0x0fbfd660 0x0fbfd860 0x0fbfd280 0x0fbfd480 0x0fbfd680 0x0fbfd880
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/double8"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bec840 0x56becc40 0x56bed040 0x56bed440 0x56bec880 0x56becc80 0x56bed080 0x56bed480 0x56bec8c0 0x56beccc0 0x56bed0c0 0x56bed4c0 0x56bec900 0x56becd00 0x56bed100 0x56bed500
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/float"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbfe304 0x0fbfe344 0x0fbfe384 0x0fbfe3c4 0x0fbfe308 0x0fbfe348 0x0fbfe388 0x0fbfe3c8 0x0fbfe30c 0x0fbfe34c 0x0fbfe38c 0x0fbfe3cc 0x0fbfe310 0x0fbfe350 0x0fbfe390 0x0fbfe3d0
56 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/float16"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bec840 0x56becc40 0x56bed040 0x56bed440 0x56bec880 0x56becc80 0x56bed080 0x56bed480 0x56bec8c0 0x56beccc0 0x56bed0c0 0x56bed4c0 0x56bec900 0x56becd00 0x56bed100 0x56bed500
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/float2"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beea88 0x56beeb08 0x56beeb88 0x56beec08 0x56beea90 0x56beeb10 0x56beeb90 0x56beec10 0x56beea98 0x56beeb18 0x56beeb98 0x56beec18 0x56beeaa0 0x56beeb20 0x56beeba0 0x56beec20
48 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/float3"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbfdc10 0x0fbfdd10 0x0fbfde10 0x0fbfdf10 0x0fbfdc20 0x0fbfdd20 0x0fbfde20 0x0fbfdf20 0x0fbfdc30 0x0fbfdd30 0x0fbfde30 0x0fbfdf30 0x0fbfdc40 0x0fbfdd40 0x0fbfde40 0x0fbfdf40
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/float4"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bee610 0x56bee710 0x56bee810 0x56bee910 0x56bee620 0x56bee720 0x56bee820 0x56bee920 0x56bee630 0x56bee730 0x56bee830 0x56bee930 0x56bee640 0x56bee740 0x56bee840 0x56bee940
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/float8"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bedc20 0x56bede20 0x56bee020 0x56bee220 0x56bedc40 0x56bede40 0x56bee040 0x56bee240 0x56bedc60 0x56bede60 0x56bee060 0x56bee260 0x56bedc80 0x56bede80 0x56bee080 0x56bee280
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/half"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beeda2 0x56beedc2 0x56beede2 0x56beee02 0x56beeda4 0x56beedc4 0x56beede4 0x56beee04 0x56beeda6 0x56beedc6 0x56beede6 0x56beee06 0x56beeda8 0x56beedc8 0x56beede8 0x56beee08
60 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/half16"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bedc20 0x56bede20 0x56bee020 0x56bee220 0x56bedc40 0x56bede40 0x56bee040 0x56bee240 0x56bedc60 0x56bede60 0x56bee060 0x56bee260 0x56bedc80 0x56bede80 0x56bee080 0x56bee280
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/half2"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbfe304 0x0fbfe344 0x0fbfe384 0x0fbfe3c4 0x0fbfe308 0x0fbfe348 0x0fbfe388 0x0fbfe3c8 0x0fbfe30c 0x0fbfe34c 0x0fbfe38c 0x0fbfe3cc 0x0fbfe310 0x0fbfe350 0x0fbfe390 0x0fbfe3d0
56 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/half3"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbfe108 0x0fbfe188 0x0fbfe208 0x0fbfe288 0x0fbfe110 0x0fbfe190 0x0fbfe210 0x0fbfe290 0x0fbfe118 0x0fbfe198 0x0fbfe218 0x0fbfe298 0x0fbfe120 0x0fbfe1a0 0x0fbfe220 0x0fbfe2a0
48 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/half4"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beea88 0x56beeb08 0x56beeb88 0x56beec08 0x56beea90 0x56beeb10 0x56beeb90 0x56beec10 0x56beea98 0x56beeb18 0x56beeb98 0x56beec18 0x56beeaa0 0x56beeb20 0x56beeba0 0x56beec20
48 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/half8"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bee610 0x56bee710 0x56bee810 0x56bee910 0x56bee620 0x56bee720 0x56bee820 0x56bee920 0x56bee630 0x56bee730 0x56bee830 0x56bee930 0x56bee640 0x56bee740 0x56bee840 0x56bee940
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/int"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beecc4 0x56beed04 0x56beed44 0x56beed84 0x56beecc8 0x56beed08 0x56beed48 0x56beed88 0x56beeccc 0x56beed0c 0x56beed4c 0x56beed8c 0x56beecd0 0x56beed10 0x56beed50 0x56beed90
56 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/int16"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bec840 0x56becc40 0x56bed040 0x56bed440 0x56bec880 0x56becc80 0x56bed080 0x56bed480 0x56bec8c0 0x56beccc0 0x56bed0c0 0x56bed4c0 0x56bec900 0x56becd00 0x56bed100 0x56bed500
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/int2"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beea88 0x56beeb08 0x56beeb88 0x56beec08 0x56beea90 0x56beeb10 0x56beeb90 0x56beec10 0x56beea98 0x56beeb18 0x56beeb98 0x56beec18 0x56beeaa0 0x56beeb20 0x56beeba0 0x56beec20
48 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/int3"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bee610 0x56bee710 0x56bee810 0x56bee910 0x56bee620 0x56bee720 0x56bee820 0x56bee920 0x56bee630 0x56bee730 0x56bee830 0x56bee930 0x56bee640 0x56bee740 0x56bee840 0x56bee940
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/int4"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bee610 0x56bee710 0x56bee810 0x56bee910 0x56bee620 0x56bee720 0x56bee820 0x56bee920 0x56bee630 0x56bee730 0x56bee830 0x56bee930 0x56bee640 0x56bee740 0x56bee840 0x56bee940
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/int8"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbfd220 0x0fbfd420 0x0fbfd620 0x0fbfd820 0x0fbfd240 0x0fbfd440 0x0fbfd640 0x0fbfd840 0x0fbfd260 0x0fbfd460 0x0fbfd660 0x0fbfd860 0x0fbfd280 0x0fbfd480 0x0fbfd680 0x0fbfd880
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/long"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beea88 0x56beeb08 0x56beeb88 0x56beec08 0x56beea90 0x56beeb10 0x56beeb90 0x56beec10 0x56beea98 0x56beeb18 0x56beeb98 0x56beec18 0x56beeaa0 0x56beeb20 0x56beeba0 0x56beec20
48 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/long16"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbf9880 0x0fbfa080 0x0fbfa880 0x0fbfb080 0x0fbf9900 0x0fbfa100 0x0fbfa900 0x0fbfb100 0x0fbf9980 0x0fbfa180 0x0fbfa980 0x0fbfb180 0x0fbf9a00 0x0fbfa200 0x0fbfaa00 0x0fbfb200
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/long2"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbfdc10 0x0fbfdd10 0x0fbfde10 0x0fbfdf10 0x0fbfdc20 0x0fbfdd20 0x0fbfde20 0x0fbfdf20 0x0fbfdc30 0x0fbfdd30 0x0fbfde30 0x0fbfdf30 0x0fbfdc40 0x0fbfdd40 0x0fbfde40 0x0fbfdf40
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/long3"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bedc20 0x56bede20 0x56bee020 0x56bee220 0x56bedc40 0x56bede40 0x56bee040 0x56bee240 0x56bedc60 0x56bede60 0x56bee060 0x56bee260 0x56bedc80 0x56bede80 0x56bee080 0x56bee280
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/long4"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bedc20 0x56bede20 0x56bee020 0x56bee220 0x56bedc40 0x56bede40 0x56bee040 0x56bee240 0x56bedc60 0x56bede60 0x56bee060 0x56bee260 0x56bedc80 0x56bede80 0x56bee080 0x56bee280
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/long8"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bec840 0x56becc40 0x56bed040 0x56bed440 0x56bec880 0x56becc80 0x56bed080 0x56bed480 0x56bec8c0 0x56beccc0 0x56bed0c0 0x56bed4c0 0x56bec900 0x56becd00 0x56bed100 0x56bed500
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/short"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beeda2 0x56beedc2 0x56beede2 0x56beee02 0x56beeda4 0x56beedc4 0x56beede4 0x56beee04 0x56beeda6 0x56beedc6 0x56beede6 0x56beee06 0x56beeda8 0x56beedc8 0x56beede8 0x56beee08
60 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/short16"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbfd220 0x0fbfd420 0x0fbfd620 0x0fbfd820 0x0fbfd240 0x0fbfd440 0x0fbfd640 0x0fbfd840 0x0fbfd260 0x0fbfd460 0x0fbfd660 0x0fbfd860 0x0fbfd280 0x0fbfd480 0x0fbfd680 0x0fbfd880
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/short2"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beecc4 0x56beed04 0x56beed44 0x56beed84 0x56beecc8 0x56beed08 0x56beed48 0x56beed88 0x56beeccc 0x56beed0c 0x56beed4c 0x56beed8c 0x56beecd0 0x56beed10 0x56beed50 0x56beed90
56 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/short3"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beea88 0x56beeb08 0x56beeb88 0x56beec08 0x56beea90 0x56beeb10 0x56beeb90 0x56beec10 0x56beea98 0x56beeb18 0x56beeb98 0x56beec18 0x56beeaa0 0x56beeb20 0x56beeba0 0x56beec20
48 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/short4"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beea88 0x56beeb08 0x56beeb88 0x56beec08 0x56beea90 0x56beeb10 0x56beeb90 0x56beec10 0x56beea98 0x56beeb18 0x56beeb98 0x56beec18 0x56beeaa0 0x56beeb20 0x56beeba0 0x56beec20
48 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/short8"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bee610 0x56bee710 0x56bee810 0x56bee910 0x56bee620 0x56bee720 0x56bee820 0x56bee920 0x56bee630 0x56bee730 0x56bee830 0x56bee930 0x56bee640 0x56bee740 0x56bee840 0x56bee940
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/uchar"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beee50 0x56beee00 0x56beee51 0x56beee01 0x56beee52 0x56beee02 0x56beee53 0x56beee03 0x56beee54 0x56beee04 0x56beee55 0x56beee05 0x56beee56 0x56beee06 0x56beee57 0x56beee07
62 of 80 lanes of `attribute` are wrong, first element 0 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/uchar16"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bee610 0x56bee710 0x56bee810 0x56bee910 0x56bee620 0x56bee720 0x56bee820 0x56bee920 0x56bee630 0x56bee730 0x56bee830 0x56bee930 0x56bee640 0x56bee740 0x56bee840 0x56bee940
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/uchar2"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beeda2 0x56beedc2 0x56beede2 0x56beee02 0x56beeda4 0x56beedc4 0x56beede4 0x56beee04 0x56beeda6 0x56beedc6 0x56beede6 0x56beee06 0x56beeda8 0x56beedc8 0x56beede8 0x56beee08
60 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/uchar3"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beecc4 0x56beed04 0x56beed44 0x56beed84 0x56beecc8 0x56beed08 0x56beed48 0x56beed88 0x56beeccc 0x56beed0c 0x56beed4c 0x56beed8c 0x56beecd0 0x56beed10 0x56beed50 0x56beed90
56 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/uchar4"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beecc4 0x56beed04 0x56beed44 0x56beed84 0x56beecc8 0x56beed08 0x56beed48 0x56beed88 0x56beeccc 0x56beed0c 0x56beed4c 0x56beed8c 0x56beecd0 0x56beed10 0x56beed50 0x56beed90
56 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/uchar8"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beea88 0x56beeb08 0x56beeb88 0x56beec08 0x56beea90 0x56beeb10 0x56beeb90 0x56beec10 0x56beea98 0x56beeb18 0x56beeb98 0x56beec18 0x56beeaa0 0x56beeb20 0x56beeba0 0x56beec20
48 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/uint"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beecc4 0x56beed04 0x56beed44 0x56beed84 0x56beecc8 0x56beed08 0x56beed48 0x56beed88 0x56beeccc 0x56beed0c 0x56beed4c 0x56beed8c 0x56beecd0 0x56beed10 0x56beed50 0x56beed90
56 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/uint16"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bec840 0x56becc40 0x56bed040 0x56bed440 0x56bec880 0x56becc80 0x56bed080 0x56bed480 0x56bec8c0 0x56beccc0 0x56bed0c0 0x56bed4c0 0x56bec900 0x56becd00 0x56bed100 0x56bed500
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/uint2"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beea88 0x56beeb08 0x56beeb88 0x56beec08 0x56beea90 0x56beeb10 0x56beeb90 0x56beec10 0x56beea98 0x56beeb18 0x56beeb98 0x56beec18 0x56beeaa0 0x56beeb20 0x56beeba0 0x56beec20
48 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/uint3"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbfdc10 0x0fbfdd10 0x0fbfde10 0x0fbfdf10 0x0fbfdc20 0x0fbfdd20 0x0fbfde20 0x0fbfdf20 0x0fbfdc30 0x0fbfdd30 0x0fbfde30 0x0fbfdf30 0x0fbfdc40 0x0fbfdd40 0x0fbfde40 0x0fbfdf40
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/uint4"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bee610 0x56bee710 0x56bee810 0x56bee910 0x56bee620 0x56bee720 0x56bee820 0x56bee920 0x56bee630 0x56bee730 0x56bee830 0x56bee930 0x56bee640 0x56bee740 0x56bee840 0x56bee940
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/uint8"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbfd220 0x0fbfd420 0x0fbfd620 0x0fbfd820 0x0fbfd240 0x0fbfd440 0x0fbfd640 0x0fbfd840 0x0fbfd260 0x0fbfd460 0x0fbfd660 0x0fbfd860 0x0fbfd280 0x0fbfd480 0x0fbfd680 0x0fbfd880
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/ulong"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56beea88 0x56beeb08 0x56beeb88 0x56beec08 0x56beea90 0x56beeb10 0x56beeb90 0x56beec10 0x56beea98 0x56beeb18 0x56beeb98 0x56beec18 0x56beeaa0 0x56beeb20 0x56beeba0 0x56beec20
48 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/ulong16"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bea080 0x56bea880 0x56beb080 0x56beb880 0x56bea100 0x56bea900 0x56beb100 0x56beb900 0x56bea180 0x56bea980 0x56beb180 0x56beb980 0x56bea200 0x56beaa00 0x56beb200 0x56beba00
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/ulong2"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bee610 0x56bee710 0x56bee810 0x56bee910 0x56bee620 0x56bee720 0x56bee820 0x56bee920 0x56bee630 0x56bee730 0x56bee830 0x56bee930 0x56bee640 0x56bee740 0x56bee840 0x56bee940
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/ulong3"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bedc20 0x56bede20 0x56bee020 0x56bee220 0x56bedc40 0x56bede40 0x56bee040 0x56bee240 0x56bedc60 0x56bede60 0x56bee060 0x56bee260 0x56bedc80 0x56bede80 0x56bee080 0x56bee280
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/ulong4"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbfd220 0x0fbfd420 0x0fbfd620 0x0fbfd820 0x0fbfd240 0x0fbfd440 0x0fbfd640 0x0fbfd840 0x0fbfd260 0x0fbfd460 0x0fbfd660 0x0fbfd860 0x0fbfd280 0x0fbfd480 0x0fbfd680 0x0fbfd880
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/ulong8"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bec840 0x56becc40 0x56bed040 0x56bed440 0x56bec880 0x56becc80 0x56bed080 0x56bed480 0x56bec8c0 0x56beccc0 0x56bed0c0 0x56bed4c0 0x56bec900 0x56becd00 0x56bed100 0x56bed500
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/ushort"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbfe3e2 0x0fbfe402 0x0fbfe422 0x0fbfe442 0x0fbfe3e4 0x0fbfe404 0x0fbfe424 0x0fbfe444 0x0fbfe3e6 0x0fbfe406 0x0fbfe426 0x0fbfe446 0x0fbfe3e8 0x0fbfe408 0x0fbfe428 0x0fbfe448
60 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/ushort16"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bedc20 0x56bede20 0x56bee020 0x56bee220 0x56bedc40 0x56bede40 0x56bee040 0x56bee240 0x56bedc60 0x56bede60 0x56bee060 0x56bee260 0x56bedc80 0x56bede80 0x56bee080 0x56bee280
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/ushort2"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbfe304 0x0fbfe344 0x0fbfe384 0x0fbfe3c4 0x0fbfe308 0x0fbfe348 0x0fbfe388 0x0fbfe3c8 0x0fbfe30c 0x0fbfe34c 0x0fbfe38c 0x0fbfe3cc 0x0fbfe310 0x0fbfe350 0x0fbfe390 0x0fbfe3d0
56 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/ushort3"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbfe108 0x0fbfe188 0x0fbfe208 0x0fbfe288 0x0fbfe110 0x0fbfe190 0x0fbfe210 0x0fbfe290 0x0fbfe118 0x0fbfe198 0x0fbfe218 0x0fbfe298 0x0fbfe120 0x0fbfe1a0 0x0fbfe220 0x0fbfe2a0
48 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/ushort4"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x0fbfe108 0x0fbfe188 0x0fbfe208 0x0fbfe288 0x0fbfe110 0x0fbfe190 0x0fbfe210 0x0fbfe290 0x0fbfe118 0x0fbfe198 0x0fbfe218 0x0fbfe298 0x0fbfe120 0x0fbfe1a0 0x0fbfe220 0x0fbfe2a0
48 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="aligned/private/ushort8"><failure message="wrong: An object's address is not a multiple of its alignment in `&amp;before_name` and `&amp;after_name`: all types through `private`, in `aligned`.">expected: 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000 0x00000000
actual:   0x56bee610 0x56bee710 0x56bee810 0x56bee910 0x56bee620 0x56bee720 0x56bee820 0x56bee920 0x56bee630 0x56bee730 0x56bee830 0x56bee930 0x56bee640 0x56bee740 0x56bee840 0x56bee940
32 of 160 lanes of `attribute` are wrong, first element 4 (&amp;before_name), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/char"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/char16"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/char2"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/char3"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/char4"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/char8"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/double"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/double16"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/double2"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/double3"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/double4"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/double8"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/float"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/float16"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/float2"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/float3"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/float4"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/float8"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/half"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/half16"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/half2"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/half3"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/half4"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/half8"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/int"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/int16"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/int2"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/int3"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/int4"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/int8"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/long"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/long16"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/long2"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/long3"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/long4"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/long8"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/short"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/short16"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/short2"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/short3"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/short4"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/short8"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/uint"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="args/by_value/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="args/constant_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="args/local_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/char"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/char16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/char2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/char3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/char4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/char8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/double"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/double16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/double2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/double3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/double4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/double8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/float"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/float16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/float2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/float3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/float4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/float8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/half"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/half16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/half2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/half3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/half4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/half8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/int"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/int16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/int2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/int3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/int4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/int8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/long"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/long16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/long2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/long3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/long4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/long8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/short"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/short16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/short2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/short3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/short4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/short8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/uint"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/by_value/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/char"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/char16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/char2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/char3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/char4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/char8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/double"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/double16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/double2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/double3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/double4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/double8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/float"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/float16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/float2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/float3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/float4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/float8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/half"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/half16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/half2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/half3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/half4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/half8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/int"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/int16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/int2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/int3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/int4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/int8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/long"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/long16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/long2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/long3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/long4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/long8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/short"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/short16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/short2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/short3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/short4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/short8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/uint"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/constant_table/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/char"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/char16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/char2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/char3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/char4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/char8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/double"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/double16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/double2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/double3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/double4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/double8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/float"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/float16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/float2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/float3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/float4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/float8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/half"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/half16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/half2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/half3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/half4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/half8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/int"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/int16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/int2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/int3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/int4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/int8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/long"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/long16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/long2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/long3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/long4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/long8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/short"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/short16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/short2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/short3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/short4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/short8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/uint"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/generic/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/char"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/char16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/char2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/char3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/char4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/char8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/double"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/double16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/double2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/double3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/double4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/double8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/float"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/float16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/float2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/float3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/float4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/float8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/half"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/half16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/half2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/half3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/half4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/half8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/int"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/int16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/int2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/int3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/int4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/int8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/long"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/long16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/long2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/long3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/long4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/long8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/short"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/short16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/short2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/short3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/short4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/short8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/uint"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/char"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/char16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/char2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/char3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/char4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/char8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/double"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/double16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/double2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/double3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/double4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/double8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/float"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/float16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/float2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/float3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/float4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/float8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/half"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/half16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/half2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/half3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/half4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/half8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/int"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/int16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/int2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/int3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/int4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/int8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/long"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/long16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/long2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/long3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/long4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/long8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/short"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/short16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/short2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/short3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/short4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/short8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/uint"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/global_const/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/char"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/char16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/char2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/char3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/char4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/char8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/double"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/double16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/double2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/double3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/double4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/double8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/float"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/float16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/float2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/float3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/float4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/float8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/half"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/half16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/half2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/half3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/half4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/half8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/int"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/int16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/int2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/int3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/int4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/int8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/long"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/long16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/long2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/long3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/long4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/long8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/short"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/short16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/short2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/short3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/short4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/short8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/uint"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/local_auto/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/char"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/char16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/char2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/char3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/char4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/char8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/double"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/double16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/double2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/double3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/double4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/double8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/float"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/float16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/float2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/float3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/float4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/float8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/half"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/half16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/half2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/half3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/half4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/half8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/int"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/int16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/int2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/int3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/int4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/int8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/long"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/long16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/long2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/long3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/long4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/long8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/short"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/short16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/short2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/short3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/short4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/short8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/uint"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="arith/private/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/char"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/char16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/char2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/char3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/char4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/char8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/double"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/double16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/double2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/double3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/double4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/double8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/float"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/float16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/float2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/float3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/float4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/float8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/half"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/half16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/half2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/half3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/half4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/half8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/int"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/int16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/int2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/int3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/int4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/int8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/long"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/long16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/long2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/long3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/long4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/long8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/short"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/short16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/short2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/short3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/short4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/short8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/uint"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="async_copy/local_auto/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/char"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/char16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/char2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/char3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/char4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/char8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/double"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/double16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/double2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/double3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/double4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/double8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/float"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/float16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/float2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/float3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/float4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/float8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/half"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/half16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/half2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/half3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/half4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/half8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/int"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/int16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/int2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/int3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/int4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/int8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/long"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/long16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/long2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/long3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/long4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/long8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/short"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/short16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/short2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/short3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/short4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/short8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/uint"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/by_value/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/char"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/char16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/char2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/char3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/char4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/char8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/double"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/double16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/double2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/double3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/double4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/double8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/float"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/float16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/float2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/float3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/float4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/float8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/half"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/half16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/half2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/half3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/half4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/half8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/int"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/int16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/int2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/int3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/int4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/int8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/long"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/long16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/long2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/long3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/long4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/long8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/short"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/short16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/short2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/short3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/short4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/short8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/uint"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="barrier/private/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="bw_broadcast/by_value/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_broadcast/constant_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_broadcast/constant_table/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_broadcast/generic/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_broadcast/global/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_broadcast/global_const/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_broadcast/local_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_broadcast/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_copy/constant_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_copy/global/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="bw_copy/global/uint"/>
<testcase classname="cpu-intel.opencl.default" name="bw_copy/global/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="bw_copy/global/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="bw_copy/global/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="bw_copy/global/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_copy/global/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="bw_copy/global/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_copy/global_const/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_copy/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/by_value/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/constant_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/constant_table/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/generic/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/global/uint"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/global/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/global/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/global/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/global/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/global/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/global_const/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/local_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/local_auto/uint"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/local_auto/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/local_auto/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/local_auto/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/local_auto/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="bw_read/private/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_write/global/uint"/>
<testcase classname="cpu-intel.opencl.default" name="bw_write/global/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="bw_write/global/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="bw_write/global/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="bw_write/global/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="bw_write/global/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="bw_write/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/char"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/char16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/char2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/char3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/char4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/char8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/double"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/double16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/double2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/double3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/double4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/double8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/float"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 389 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/float16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
4 of 32 lanes of `from_nan` are wrong, first element 69 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/float2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000
1 of 8 lanes of `from_nan` are wrong, first element 253 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/float3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 181 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/float4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000
1 of 8 lanes of `from_nan` are wrong, first element 197 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/float8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 45 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/half"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
5 of 40 lanes of `from_nan` are wrong, first element 85 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/half16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 213 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/half2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 189 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/half3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 125 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/half4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 77 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/half8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
9 of 72 lanes of `from_nan` are wrong, first element 5 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/int"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/int16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/int2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/int3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/int4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/int8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/long"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/long16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/long2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/long3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/long4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/long8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/short"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/short16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/short2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/short3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/short4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/short8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/uint"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/by_value/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/float"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
5 of 40 lanes of `from_nan` are wrong, first element 93 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/float16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 181 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/float2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 229 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/float3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 13 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/float4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
4 of 32 lanes of `from_nan` are wrong, first element 101 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/float8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 125 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/half"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
7 of 56 lanes of `from_nan` are wrong, first element 45 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/half16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 253 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/half2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
4 of 32 lanes of `from_nan` are wrong, first element 117 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/half3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 13 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/half4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 85 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/half8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
5 of 40 lanes of `from_nan` are wrong, first element 53 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/char"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/char16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/char2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/char3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/char4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/char8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/double"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/double16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/double2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/double3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/double4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/double8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/float"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/float16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/float2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/float3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/float4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/float8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/half"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/half16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/half2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/half3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/half4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/half8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/int"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/int16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/int2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/int3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/int4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/int8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/long"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/long16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/long2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/long3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/long4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/long8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/short"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/short16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/short2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/short3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/short4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/short8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/uint"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/constant_table/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/char"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/char16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/char2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/char3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/char4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/char8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/double"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/double16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/double2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/double3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/double4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/double8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/float"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
into global: 5 of 40 lanes of `from_nan` are wrong, first element 205 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/float16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
into global: 3 of 24 lanes of `from_nan` are wrong, first element 189 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/float2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
into global: 3 of 24 lanes of `from_nan` are wrong, first element 125 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/float3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000
into global: 1 of 8 lanes of `from_nan` are wrong, first element 213 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/float4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
into global: 4 of 32 lanes of `from_nan` are wrong, first element 13 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/float8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
into global: 2 of 16 lanes of `from_nan` are wrong, first element 165 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/half"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
into global: 5 of 40 lanes of `from_nan` are wrong, first element 21 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/half16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
into global: 4 of 32 lanes of `from_nan` are wrong, first element 109 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/half2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
into global: 2 of 16 lanes of `from_nan` are wrong, first element 165 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/half3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
into global: 4 of 32 lanes of `from_nan` are wrong, first element 101 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/half4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
into global: 2 of 16 lanes of `from_nan` are wrong, first element 5 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/half8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
into global: 2 of 16 lanes of `from_nan` are wrong, first element 69 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/int"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/int16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/int2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/int3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/int4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/int8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/long"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/long16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/long2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/long3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/long4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/long8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/short"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/short16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/short2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/short3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/short4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/short8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/uint"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/generic/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/char"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/char16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/char2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/char3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/char4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/char8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/double"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/double16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/double2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/double3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/double4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/double8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/float"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
4 of 32 lanes of `from_nan` are wrong, first element 45 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global/float16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 53 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global/float2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 181 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global/float3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 45 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global/float4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
4 of 32 lanes of `from_nan` are wrong, first element 189 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global/float8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
5 of 40 lanes of `from_nan` are wrong, first element 101 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global/half"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
5 of 40 lanes of `from_nan` are wrong, first element 21 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global/half16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 37 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global/half2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 149 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global/half3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
4 of 32 lanes of `from_nan` are wrong, first element 149 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global/half4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
4 of 32 lanes of `from_nan` are wrong, first element 165 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global/half8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 101 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global/int"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/int16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/int2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/int3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/int4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/int8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/long"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/long16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/long2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/long3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/long4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/long8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/short"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/short16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/short2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/short3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/short4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/short8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/uint"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/char"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/char16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/char2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/char3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/char4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/char8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/double"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/double16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/double2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/double3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/double4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/double8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/float"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
6 of 48 lanes of `from_nan` are wrong, first element 165 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/float16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 37 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/float2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 29 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/float3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000
1 of 8 lanes of `from_nan` are wrong, first element 29 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/float4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 53 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/float8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
6 of 48 lanes of `from_nan` are wrong, first element 53 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/half"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
6 of 48 lanes of `from_nan` are wrong, first element 29 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/half16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
6 of 48 lanes of `from_nan` are wrong, first element 21 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/half2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 109 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/half3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000
1 of 8 lanes of `from_nan` are wrong, first element 93 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/half4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 37 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/half8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
6 of 48 lanes of `from_nan` are wrong, first element 53 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/int"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/int16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/int2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/int3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/int4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/int8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/long"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/long16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/long2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/long3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/long4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/long8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/short"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/short16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/short2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/short3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/short4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/short8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/uint"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/global_const/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/float"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 149 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/float16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
5 of 40 lanes of `from_nan` are wrong, first element 13 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/float2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 133 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/float3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 165 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/float4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 93 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/float8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 69 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/half"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
5 of 40 lanes of `from_nan` are wrong, first element 109 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/half16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 157 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/half2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 29 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/half3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
5 of 40 lanes of `from_nan` are wrong, first element 5 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/half4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
4 of 32 lanes of `from_nan` are wrong, first element 29 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/half8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 109 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/char"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/char16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/char2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/char3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/char4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/char8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/double"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/double16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/double2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/double3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/double4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/double8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/float"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
6 of 48 lanes of `from_nan` are wrong, first element 61 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/float16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 61 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/float2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 37 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/float3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 109 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/float4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 5 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/float8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 205 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/half"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
4 of 32 lanes of `from_nan` are wrong, first element 21 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/half16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 125 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/half2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000
1 of 8 lanes of `from_nan` are wrong, first element 165 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/half3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
6 of 48 lanes of `from_nan` are wrong, first element 5 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/half4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 13 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/half8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 53 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/int"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/int16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/int2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/int3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/int4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/int8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/long"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/long16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/long2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/long3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/long4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/long8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/short"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/short16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/short2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/short3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/short4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/short8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/uint"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/local_auto/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/char"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/char16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/char2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/char3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/char4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/char8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/double"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/double16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/double2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/double3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/double4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/double8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/float"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
4 of 32 lanes of `from_nan` are wrong, first element 45 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/private/float16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 125 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/private/float2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 125 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/private/float3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 13 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/private/float4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
4 of 32 lanes of `from_nan` are wrong, first element 109 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/private/float8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 93 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/private/half"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
5 of 40 lanes of `from_nan` are wrong, first element 29 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/private/half16"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
4 of 32 lanes of `from_nan` are wrong, first element 13 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/private/half2"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 5 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/private/half3"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
3 of 24 lanes of `from_nan` are wrong, first element 157 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/private/half4"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
5 of 40 lanes of `from_nan` are wrong, first element 69 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/private/half8"><failure message="wrong: A saturating conversion does not turn NaN into 0 in `to uint`: `half` and `float` scalars and vectors through every space that ran but `constant_table`, in `convert`.">expected: 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000
actual:   0x00000000ffffffff 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x0000000000000000 0x00000000ffffffff 0x0000000000000000 0x0000000000000000
2 of 16 lanes of `from_nan` are wrong, first element 125 (to uint), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="convert/private/int"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/int16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/int2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/int3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/int4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/int8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/long"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/long16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/long2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/long3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/long4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/long8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/short"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/short16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/short2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/short3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/short4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/short8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/uint"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="convert/private/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/char"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/char16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/char2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/char3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/char4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/char8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/double"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/double16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/double2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/double3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/double4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/double8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/float"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/float16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/float2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/float3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/float4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/float8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/half"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/half16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/half2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/half3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/half4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/half8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/int"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/int16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/int2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/int3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/int4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/int8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/long"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/long16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/long2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/long3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/long4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/long8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/short"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/short16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/short2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/short3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/short4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/short8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/uint"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/by_value/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/char"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/char16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/char2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/char3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/char4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/char8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/double"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/double16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/double2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/double3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/double4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/double8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/float"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/float16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/float2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/float3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/float4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/float8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/half"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/half16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/half2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/half3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/half4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/half8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/int"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/int16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/int2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/int3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/int4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/int8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/long"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/long16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/long2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/long3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/long4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/long8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/short"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/short16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/short2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/short3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/short4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/short8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/uint"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/constant_table/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/char"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/char16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/char2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/char3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/char4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/char8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/double"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/double16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/double2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/double3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/double4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/double8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/float"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/float16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/float2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/float3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/float4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/float8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/half"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/half16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/half2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/half3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/half4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/half8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/int"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/int16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/int2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/int3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/int4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/int8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/long"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/long16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/long2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/long3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/long4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/long8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/short"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/short16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/short2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/short3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/short4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/short8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/uint"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/generic/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/char"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/char16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/char2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/char3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/char4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/char8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/double"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/double16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/double2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/double3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/double4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/double8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/float"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/float16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/float2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/float3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/float4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/float8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/half"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/half16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/half2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/half3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/half4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/half8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/int"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/int16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/int2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/int3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/int4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/int8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/long"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/long16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/long2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/long3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/long4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/long8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/short"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/short16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/short2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/short3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/short4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/short8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/uint"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/char"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/char16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/char2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/char3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/char4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/char8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/double"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/double16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/double2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/double3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/double4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/double8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/float"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/float16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/float2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/float3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/float4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/float8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/half"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/half16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/half2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/half3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/half4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/half8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/int"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/int16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/int2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/int3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/int4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/int8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/long"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/long16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/long2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/long3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/long4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/long8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/short"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/short16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/short2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/short3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/short4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/short8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/uint"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/global_const/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/char"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/char16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/char2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/char3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/char4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/char8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/double"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/double16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/double2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/double3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/double4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/double8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/float"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/float16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/float2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/float3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/float4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/float8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/half"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/half16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/half2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/half3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/half4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/half8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/int"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/int16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/int2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/int3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/int4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/int8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/long"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/long16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/long2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/long3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/long4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/long8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/short"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/short16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/short2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/short3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/short4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/short8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/uint"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/local_auto/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/char"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/char16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/char2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/char3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/char4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/char8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/double"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/double16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/double2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/double3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/double4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/double8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/float"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/float16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/float2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/float3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/float4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/float8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/half"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/half16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/half2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/half3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/half4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/half8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/int"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/int16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/int2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/int3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/int4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/int8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/long"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/long16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/long2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/long3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/long4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/long8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/short"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/short16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/short2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/short3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/short4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/short8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/uint"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="copy/private/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/byte_order"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/global_offset_1d"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/global_offset_1d_offset"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/global_offset_2d"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/global_offset_2d_offset"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/global_offset_3d"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/global_offset_3d_offset"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/ids_1d"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/ids_1d_offset"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/ids_2d"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/ids_2d_offset"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/ids_3d"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/ids_3d_offset"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/ids_any_dimension"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/sizeof"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/work_dim_1d"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/work_dim_2d"/>
<testcase classname="cpu-intel.opencl.default" name="device/global/work_dim_3d"/>
<testcase classname="cpu-intel.opencl.default" name="dot/constant_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="dot/global/float4"/>
<testcase classname="cpu-intel.opencl.default" name="dot/global_const/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/by_value/float"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/by_value/float16"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/by_value/float2"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/by_value/float3"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/by_value/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/by_value/float8"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/constant_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/constant_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/constant_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/constant_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/constant_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/constant_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/constant_table/float"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/constant_table/float16"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/constant_table/float2"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/constant_table/float3"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/constant_table/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/constant_table/float8"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/generic/float"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/generic/float16"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/generic/float2"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/generic/float3"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/generic/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/generic/float8"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/global/float"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/global/float16"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/global/float2"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/global/float3"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/global/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/global/float8"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/global_const/float"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/global_const/float16"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/global_const/float2"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/global_const/float3"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/global_const/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/global_const/float8"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/local_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/local_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/local_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/local_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/local_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/local_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/local_auto/float"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/local_auto/float16"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/local_auto/float2"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/local_auto/float3"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/local_auto/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/local_auto/float8"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/private/float"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/private/float16"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/private/float2"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/private/float3"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/private/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_load/private/float8"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/by_value/double"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/by_value/double16"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/by_value/double2"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/by_value/double3"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/by_value/double4"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/by_value/double8"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/by_value/float"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/by_value/float16"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/by_value/float2"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/by_value/float3"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/by_value/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/by_value/float8"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/generic/double"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/generic/double16"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/generic/double2"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/generic/double3"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/generic/double4"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/generic/double8"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/generic/float"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/generic/float16"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/generic/float2"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/generic/float3"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/generic/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/generic/float8"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/global/double"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/global/double16"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/global/double2"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/global/double3"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/global/double4"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/global/double8"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/global/float"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/global/float16"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/global/float2"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/global/float3"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/global/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/global/float8"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_auto/double"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_auto/double16"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_auto/double2"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_auto/double3"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_auto/double4"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_auto/double8"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_auto/float"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_auto/float16"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_auto/float2"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_auto/float3"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_auto/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/local_auto/float8"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/private/double"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/private/double16"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/private/double2"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/private/double3"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/private/double4"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/private/double8"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/private/float"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/private/float16"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/private/float2"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/private/float3"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/private/float4"/>
<testcase classname="cpu-intel.opencl.default" name="half_store/private/float8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/char"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/char16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/char2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/char3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x41 0x78 0xce 0xf1 0xb5 0x4b 0x00 0x39 0x8f 0xbd 0xa0 0xf2 0x7f 0x80 0x54 0xf1
actual:   0x78 0xce 0xbd 0xf1 0xb5 0x4b 0x00 0x39 0x8f 0xf2 0x57 0xf0 0x7f 0x80 0x54 0xf1
90 of 480 lanes of `out` are wrong, first element 5, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/char4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/char8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/double"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/double16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/double2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/double3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xe6428b478cce9dc7 0x7fefffffffffffff 0xebbdeddd9045ba34 0xba5e9b563d2db06f 0x8000000000000000 0x0016024347c3296f 0x323934b9356064d6 0x709ca968883a9956 0x7ff0000000000000 0x1b341c37a212bc98 0x42e74de96bde651b 0x4d5da4c207b07a1f 0x7ff8000000000000 0xc717f655f6b2bcc6 0xb6265e388cb63559 0xba5e9b563d2db06f
actual:   0x7fefffffffffffff 0xebbdeddd9045ba34 0x1b341c37a212bc98 0xba5e9b563d2db06f 0x8000000000000000 0x0016024347c3296f 0x323934b9356064d6 0x709ca968883a9956 0x7ff0000000000000 0x4d5da4c207b07a1f 0x1ab607b90f88ec0b 0x69ff464aebc9db02 0x7ff8000000000000 0xc717f655f6b2bcc6 0xb6265e388cb63559 0xba5e9b563d2db06f
88 of 480 lanes of `out` are wrong, first element 5, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/double4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/double8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/float"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/float16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/float2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/float3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x5a38d4c6 0xc1601152 0x73934de7 0x6aae35df 0x00000001 0xffc00000 0x7fc00000 0x62226fb5 0xe30d1678 0x0b14f037 0x9a1f5c3d 0x1571308b 0x3e3d5502 0xa635463f 0x0dcf144f 0x6aae35df
actual:   0xc1601152 0x73934de7 0x3e3d5502 0x6aae35df 0x00000001 0xffc00000 0x7fc00000 0x62226fb5 0xe30d1678 0x0b14f037 0x9a1f5c3d 0x1571308b 0x0dcf144f 0xf5b1997c 0x9f93f1a9 0x6aae35df
90 of 480 lanes of `out` are wrong, first element 5, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/float4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/float8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/half"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/half16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/half2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/half3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x15c6 0x7c00 0x1f2c 0x28c8 0x8562 0x2aa3 0x7c00 0x6681 0x3501 0xff01 0x03ff 0xb68b 0x8001 0x8000 0x1fe6 0x28c8
actual:   0x7c00 0x1f2c 0x0d00 0x28c8 0x8562 0x2aa3 0x7c00 0x6681 0x3501 0xff01 0x03ff 0xb68b 0x8001 0x8000 0x1fe6 0x28c8
90 of 480 lanes of `out` are wrong, first element 4, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/half4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/half8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/int"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/int16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/int2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/int3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x0c8638af 0x6026b551 0xaec62834 0xc39a061b 0x764b0096 0x42006530 0x3baa9cb4 0x13d4f988 0x3d7c7e77 0x769dd60d 0x4296008c 0x76b473df 0x32db5a30 0x7fffffff 0xef401747 0xc39a061b
actual:   0x6026b551 0xaec62834 0x3baa9cb4 0xc39a061b 0x764b0096 0x42006530 0x3d7c7e77 0x4a9cfb42 0xe3e33310 0x769dd60d 0x4296008c 0x76b473df 0x32db5a30 0x7fffffff 0xef401747 0xc39a061b
90 of 480 lanes of `out` are wrong, first element 6, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/int4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/int8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/long"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/long16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/long2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/long3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xf5b5698ebe6f32ac 0xcb93b29751f09be9 0xe5a50a59e2c79797 0x73abea2f673770f8 0xe815f236e6a81d23 0x0000000000000000 0x407361c043c14af1 0xbbcb40b95ddfac6f 0xada0cc51c5677894 0x1aec9dab281ac501 0xcc455633bd68985c 0xf40bf8f4b6d2fa63 0xa17bd38b21ef2e30 0xd1d1cad2a8375288 0xb15d8b47c4e37210 0x73abea2f673770f8
actual:   0xcb93b29751f09be9 0xe5a50a59e2c79797 0xa17bd38b21ef2e30 0x73abea2f673770f8 0xe815f236e6a81d23 0x0000000000000000 0x407361c043c14af1 0xbbcb40b95ddfac6f 0xada0cc51c5677894 0x1aec9dab281ac501 0xcc455633bd68985c 0xf40bf8f4b6d2fa63 0xb15d8b47c4e37210 0x48d0ff78328a7b32 0xd1b16edf7b9c7e9f 0x73abea2f673770f8
90 of 480 lanes of `out` are wrong, first element 4, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/long4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/long8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/short"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/short16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/short2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/short3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xe56e 0xfe66 0x7c52 0xb8c2 0x5b22 0xac13 0x13b7 0x190f 0x51c1 0x5852 0xce4d 0x5a1f 0x7fff 0x3b34 0x6ccf 0xb8c2
actual:   0xfe66 0x7c52 0x3a18 0xb8c2 0x5b22 0xac13 0x13b7 0x190f 0x51c1 0x5852 0xce4d 0x5a1f 0x7fff 0x3b34 0x6ccf 0xb8c2
90 of 480 lanes of `out` are wrong, first element 4, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/short4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/short8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/uchar3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x04 0x6d 0xbd 0x1d 0xec 0x17 0x00 0x19 0x70 0xdc 0x41 0xc6 0xb8 0xcf 0xf4 0x30
actual:   0x6d 0xbd 0x30 0x1d 0xec 0x17 0x00 0x19 0x70 0xdc 0x41 0xc6 0xb8 0xcf 0xf4 0xf7
90 of 480 lanes of `out` are wrong, first element 5, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/uint"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/uint3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xb7df5824 0xeec0e82c 0xedb78aee 0x9b4c0caa 0x4513d81a 0x577e588c 0x00000000 0x40846b68 0xfa56d3fd 0xfbf1df93 0xf9c77472 0xaa821e00 0xdec9497a 0xbba53c98 0xf65f7c80 0x9b4c0caa
actual:   0xeec0e82c 0xedb78aee 0xdec9497a 0x9b4c0caa 0x4513d81a 0x577e588c 0x00000000 0x40846b68 0xfa56d3fd 0xfbf1df93 0xf9c77472 0xaa821e00 0xf65f7c80 0x44920322 0x834f0369 0x9b4c0caa
90 of 480 lanes of `out` are wrong, first element 5, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/ulong3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xbcc0b48b4dd2d50f 0xe109842a913be10f 0x1a5da96f22a49f4a 0xef163b0d9bcbe351 0xad5fc0889aa354ea 0xffffffffffffffff 0x405fd1cc28ec51d2 0xe19f2cec1c789201 0xd73a2dd67b626042 0x34a68a95a4d1c6f6 0x11dfab2f302e5971 0x3277b5620e570a58 0x20ec9c101e42c782 0xb9bd78a63d972534 0x0000000000000000 0xef163b0d9bcbe351
actual:   0xe109842a913be10f 0x1a5da96f22a49f4a 0x517de8e3b088ef8e 0xef163b0d9bcbe351 0xad5fc0889aa354ea 0xffffffffffffffff 0x405fd1cc28ec51d2 0xe19f2cec1c789201 0xd73a2dd67b626042 0x34a68a95a4d1c6f6 0x11dfab2f302e5971 0x3277b5620e570a58 0x20ec9c101e42c782 0xb9bd78a63d972534 0x0000000000000000 0xef163b0d9bcbe351
90 of 480 lanes of `out` are wrong, first element 4, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/ushort3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x1e0b 0x4e2d 0xe296 0x039a 0xcbc0 0xd459 0xaa85 0x311e 0xc868 0x92f1 0x0000 0xffff 0xae4f 0x9479 0x814b 0x039a
actual:   0x4e2d 0xe296 0xae4f 0x039a 0xcbc0 0xd459 0xaa85 0x311e 0xc868 0x92f1 0x0000 0xffff 0x814b 0x0f29 0xfb8b 0x039a
90 of 480 lanes of `out` are wrong, first element 6, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/by_value/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/char3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x97 0x91 0x86 0x80 0x8a 0xd8 0x66 0x7f 0xa4 0x66 0x7f 0xa4 0x80 0x8a 0xd8 0x97
actual:   0x00 0x97 0x91 0x86 0x00 0x80 0x8a 0xd8 0x2a 0x66 0x7f 0xa4 0x00 0x66 0x7f 0xa4
84 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/double3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x0cd4d35e3955f2a9 0x66c8d80b5d956980 0xbaf88bcf0eb839ce 0xd48e7ff609059e5a 0xe6d8ac72c6482ee5 0x7ff8000000000000 0x7fefffffffffffff 0xa626ec05383bf874 0xe6f93be78b63200e 0xd48e7ff609059e5a 0xe6d8ac72c6482ee5 0x7ff8000000000000 0x0cd4d35e3955f2a9 0x66c8d80b5d956980 0xbaf88bcf0eb839ce 0xd48e7ff609059e5a
actual:   0x0000000000000000 0x0cd4d35e3955f2a9 0x66c8d80b5d956980 0xbaf88bcf0eb839ce 0x0000000000000000 0xd48e7ff609059e5a 0xe6d8ac72c6482ee5 0x7ff8000000000000 0x00007faa2ad36c18 0x7fefffffffffffff 0xa626ec05383bf874 0xe6f93be78b63200e 0x0000000000000000 0xd48e7ff609059e5a 0xe6d8ac72c6482ee5 0x7ff8000000000000
81 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/float3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xc598fd31 0x9442ce87 0x7f800000 0xc598fd31 0x9442ce87 0x7f800000 0x9b8342fe 0xa55d0bce 0xb2088105 0xc598fd31 0x9442ce87 0x7f800000 0x9b8342fe 0xa55d0bce 0xb2088105 0x9b8342fe
actual:   0x00007faa 0xc598fd31 0x9442ce87 0x7f800000 0x00007faa 0xc598fd31 0x9442ce87 0x7f800000 0x00007faa 0x9b8342fe 0xa55d0bce 0xb2088105 0x00007faa 0xc598fd31 0x9442ce87 0x7f800000
87 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/half3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x83ff 0x3c5d 0xafc2 0x98f7 0xfbff 0x03ff 0x98f7 0xfbff 0x03ff 0x98f7 0xfbff 0x03ff 0x98f7 0xfbff 0x03ff 0x3017
actual:   0x0000 0x83ff 0x3c5d 0xafc2 0x0000 0x98f7 0xfbff 0x03ff 0x0000 0x98f7 0xfbff 0x03ff 0x0000 0x98f7 0xfbff 0x03ff
84 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/int3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x7fffffff 0x80000000 0x72abd7c9 0x7fffffff 0x80000000 0x72abd7c9 0xe42e2f89 0x9a1c36f2 0x00000000 0xff88f3cc 0x69850d3f 0x1e371e66 0x7fffffff 0x80000000 0x72abd7c9 0xe42e2f89
actual:   0x00007faa 0x7fffffff 0x80000000 0x72abd7c9 0x00007faa 0x7fffffff 0x80000000 0x72abd7c9 0x00007faa 0xe42e2f89 0x9a1c36f2 0x00000000 0x00007faa 0xff88f3cc 0x69850d3f 0x1e371e66
88 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/long3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x5ad885b71ef5a3b3 0x2685c3e73364e31e 0x9f15469a3820ad2e 0x5ad885b71ef5a3b3 0x2685c3e73364e31e 0x9f15469a3820ad2e 0x2db08d26ba7ad2af 0x0dedceb4b6f2a080 0x9a15b3b63c12e763 0x2c445cb01165231e 0x5ba432b13b21cdfa 0x2a6a33dc798e384f 0x2db08d26ba7ad2af 0x0dedceb4b6f2a080 0x9a15b3b63c12e763 0x2c445cb01165231e
actual:   0x0000000000000000 0x5ad885b71ef5a3b3 0x2685c3e73364e31e 0x9f15469a3820ad2e 0x0000000000000000 0x5ad885b71ef5a3b3 0x2685c3e73364e31e 0x9f15469a3820ad2e 0x00007faa2ad36c18 0x2db08d26ba7ad2af 0x0dedceb4b6f2a080 0x9a15b3b63c12e763 0x0000000000000000 0x2c445cb01165231e 0x5ba432b13b21cdfa 0x2a6a33dc798e384f
87 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/short3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x4b52 0x7fff 0x8000 0x4b52 0x7fff 0x8000 0xdb6b 0x746d 0x0000 0x4b52 0x7fff 0x8000 0xdeac 0xad89 0xb372 0xdeac
actual:   0x0000 0x4b52 0x7fff 0x8000 0x0000 0x4b52 0x7fff 0x8000 0x0000 0xdb6b 0x746d 0x0000 0x0000 0x4b52 0x7fff 0x8000
83 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/uchar3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x47 0xb0 0x5e 0xe0 0x40 0x6f 0xe0 0x40 0x6f 0x47 0xb0 0x5e 0x47 0xb0 0x5e 0xff
actual:   0x00 0x47 0xb0 0x5e 0x00 0xe0 0x40 0x6f 0x2a 0xe0 0x40 0x6f 0x00 0x47 0xb0 0x5e
84 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/uint3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x00000000 0x7bbe7127 0xccc7cadb 0x483a149d 0x9dbe03fa 0x0d5c1945 0x483a149d 0x9dbe03fa 0x0d5c1945 0x00000000 0x7bbe7127 0xccc7cadb 0x483a149d 0x9dbe03fa 0x0d5c1945 0x483a149d
actual:   0x00007faa 0x00000000 0x7bbe7127 0xccc7cadb 0x00007faa 0x483a149d 0x9dbe03fa 0x0d5c1945 0x00007faa 0x483a149d 0x9dbe03fa 0x0d5c1945 0x00007faa 0x00000000 0x7bbe7127 0xccc7cadb
84 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/ulong3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xf2c3426b95f07a43 0x0f6ae8be020a8670 0x9b88cfdc74391df2 0x2f2bac6170e6e80d 0xffffffffffffffff 0xb3a7bda58bc0c2a1 0xef2a1f3f71b44595 0x0000000000000000 0x42a19aea514ad8d1 0xf2c3426b95f07a43 0x0f6ae8be020a8670 0x9b88cfdc74391df2 0xf2c3426b95f07a43 0x0f6ae8be020a8670 0x9b88cfdc74391df2 0x2f2bac6170e6e80d
actual:   0x0000000000000000 0xf2c3426b95f07a43 0x0f6ae8be020a8670 0x9b88cfdc74391df2 0x0000000000000000 0x2f2bac6170e6e80d 0xffffffffffffffff 0xb3a7bda58bc0c2a1 0x00007faa2ad36c18 0xef2a1f3f71b44595 0x0000000000000000 0x42a19aea514ad8d1 0x0000000000000000 0xf2c3426b95f07a43 0x0f6ae8be020a8670 0x9b88cfdc74391df2
83 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/ushort3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x5220 0xd291 0x51f7 0x5220 0xd291 0x51f7 0x7db8 0x97cf 0x0000 0x5220 0xd291 0x51f7 0xf27e 0x9af0 0x3358 0xf27e
actual:   0x0000 0x5220 0xd291 0x51f7 0x0000 0x5220 0xd291 0x51f7 0x0000 0x7db8 0x97cf 0x0000 0x0000 0x5220 0xd291 0x51f7
80 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/char"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/char16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/char2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/char3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x32 0x44 0x9a 0x32 0x44 0x9a 0x00 0x06 0x7b 0x32 0x44 0x9a 0x32 0x44 0x9a 0xc1
actual:   0x22 0x32 0x44 0x9a 0x00 0x32 0x44 0x9a 0x00 0x00 0x06 0x7b 0x00 0x32 0x44 0x9a
83 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/char4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/char8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/double"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/double16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/double2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/double3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xf862b8c072824653 0xedaa66820392f1dd 0x2524212e35d4bbac 0xf70ddbd595898a50 0x8000000000000000 0xfbd4104cc13c365c 0xf70ddbd595898a50 0x8000000000000000 0xfbd4104cc13c365c 0xf70ddbd595898a50 0x8000000000000000 0xfbd4104cc13c365c 0xecdae43d08e68c9b 0x800fffffffffffff 0x4b1fb90d5ce5449e 0xecdae43d08e68c9b
actual:   0x0000000000000000 0xf862b8c072824653 0xedaa66820392f1dd 0x2524212e35d4bbac 0x0000000000000000 0xf70ddbd595898a50 0x8000000000000000 0xfbd4104cc13c365c 0x00007faa2ad36c18 0xf70ddbd595898a50 0x8000000000000000 0xfbd4104cc13c365c 0x0000000000000000 0xf70ddbd595898a50 0x8000000000000000 0xfbd4104cc13c365c
81 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/double4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/double8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/float"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/float16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/float2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/float3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x00000001 0x00000000 0xff7fffff 0x1c7eba0d 0x96d9bf30 0x7f7fffff 0x00000001 0x00000000 0xff7fffff 0xcc053c7d 0xaa6aac63 0xfc4a231e 0xcc053c7d 0xaa6aac63 0xfc4a231e 0x1c7eba0d
actual:   0x00007faa 0x00000001 0x00000000 0xff7fffff 0x00007faa 0x1c7eba0d 0x96d9bf30 0x7f7fffff 0x00007faa 0x00000001 0x00000000 0xff7fffff 0x00007faa 0xcc053c7d 0xaa6aac63 0xfc4a231e
87 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/float4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/float8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/half"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/half16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/half2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/half3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xc001 0x90ae 0xf414 0xc001 0x90ae 0xf414 0xc001 0x90ae 0xf414 0x07d5 0xbe00 0x7c00 0x07d5 0xbe00 0x7c00 0xc3ff
actual:   0x0000 0xc001 0x90ae 0xf414 0x0000 0xc001 0x90ae 0xf414 0x0000 0xc001 0x90ae 0xf414 0x0000 0x07d5 0xbe00 0x7c00
84 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/half4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/half8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/int"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/int16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/int2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/int3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x7fffffff 0xd9e92464 0x8e271022 0x7fffffff 0xd9e92464 0x8e271022 0x52ee62f9 0x4d43d8ae 0x00000000 0x7fffffff 0xd9e92464 0x8e271022 0x7fffffff 0xd9e92464 0x8e271022 0xb6778634
actual:   0x00007faa 0x7fffffff 0xd9e92464 0x8e271022 0x00007faa 0x7fffffff 0xd9e92464 0x8e271022 0x00007faa 0x52ee62f9 0x4d43d8ae 0x00000000 0x00007faa 0x7fffffff 0xd9e92464 0x8e271022
89 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/int4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/int8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/long"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/long16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/long2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/long3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x6c0b616ddae38af8 0x2acf8327519f7411 0x7fffffffffffffff 0xe0632ddd01d6daa9 0x446e3c65d7d8ba8a 0xafda35aa3ce65f74 0x26758b822edf7d26 0x882b756719f4b267 0x8000000000000000 0xe0632ddd01d6daa9 0x446e3c65d7d8ba8a 0xafda35aa3ce65f74 0x6c0b616ddae38af8 0x2acf8327519f7411 0x7fffffffffffffff 0x6c0b616ddae38af8
actual:   0x0000000000000000 0x6c0b616ddae38af8 0x2acf8327519f7411 0x7fffffffffffffff 0x0000000000000000 0xe0632ddd01d6daa9 0x446e3c65d7d8ba8a 0xafda35aa3ce65f74 0x00007faa2ad36c18 0x26758b822edf7d26 0x882b756719f4b267 0x8000000000000000 0x0000000000000000 0xe0632ddd01d6daa9 0x446e3c65d7d8ba8a 0xafda35aa3ce65f74
90 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/long4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/long8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/short"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/short16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/short2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/short3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x18c9 0x4d4f 0x78ce 0x18c9 0x4d4f 0x78ce 0x0000 0xa474 0xa348 0x0000 0xa474 0xa348 0x0000 0xa474 0xa348 0x18c9
actual:   0x0000 0x18c9 0x4d4f 0x78ce 0x0000 0x18c9 0x4d4f 0x78ce 0x0000 0x0000 0xa474 0xa348 0x0000 0x0000 0xa474 0xa348
81 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/short4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/short8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/uchar3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xbe 0x4a 0xcf 0xff 0x2b 0x72 0xbe 0x4a 0xcf 0xe1 0x42 0x2c 0xbe 0x4a 0xcf 0xe1
actual:   0x22 0xbe 0x4a 0xcf 0x00 0xff 0x2b 0x72 0x00 0xbe 0x4a 0xcf 0x00 0xe1 0x42 0x2c
87 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/uint"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/uint3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xaad2f859 0x7e3cdee1 0x92512ad8 0xaad2f859 0x7e3cdee1 0x92512ad8 0xaad2f859 0x7e3cdee1 0x92512ad8 0xffffffff 0xb8a6095a 0xb88e9e2f 0xffffffff 0xb8a6095a 0xb88e9e2f 0x723ee347
actual:   0x00007faa 0xaad2f859 0x7e3cdee1 0x92512ad8 0x00007faa 0xaad2f859 0x7e3cdee1 0x92512ad8 0x00007faa 0xaad2f859 0x7e3cdee1 0x92512ad8 0x00007faa 0xffffffff 0xb8a6095a 0xb88e9e2f
87 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/ulong3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xb627f112b8727e03 0xc81f50c236976728 0xaab886bffb0c57b5 0xb627f112b8727e03 0xc81f50c236976728 0xaab886bffb0c57b5 0x0000000000000000 0x34fd53303eeb1edc 0x334c7eefceba6a49 0x0000000000000000 0x34fd53303eeb1edc 0x334c7eefceba6a49 0x0000000000000000 0x34fd53303eeb1edc 0x334c7eefceba6a49 0xb627f112b8727e03
actual:   0x0000000000000000 0xb627f112b8727e03 0xc81f50c236976728 0xaab886bffb0c57b5 0x0000000000000000 0xb627f112b8727e03 0xc81f50c236976728 0xaab886bffb0c57b5 0x00007faa2ad36c18 0x0000000000000000 0x34fd53303eeb1edc 0x334c7eefceba6a49 0x0000000000000000 0x0000000000000000 0x34fd53303eeb1edc 0x334c7eefceba6a49
86 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/ushort3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x0000 0x4923 0x0488 0x0be7 0x3ecb 0xffff 0x35e7 0x9a78 0xa0b5 0x0be7 0x3ecb 0xffff 0x35e7 0x9a78 0xa0b5 0x0000
actual:   0x0000 0x0000 0x4923 0x0488 0x0000 0x0be7 0x3ecb 0xffff 0x0000 0x35e7 0x9a78 0xa0b5 0x0000 0x0be7 0x3ecb 0xffff
76 of 120 lanes of `returned` are wrong, first element 1, lane 1</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/constant_table/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/char"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/char16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/char2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/char3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/char4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/char8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/double"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/double16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/double2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/double3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/double4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/double8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/float"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/float16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/float2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/float3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/float4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/float8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/half"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/half16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/half2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/half3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/half4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/half8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/int"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/int16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/int2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/int3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/int4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/int8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/long"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/long16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/long2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/long3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/long4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/long8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/short"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/short16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/short2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/short3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/short4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/short8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/uint"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/generic/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/char"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/char16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/char2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/char3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x80 0x93 0x83 0xbc 0x4f 0x0a 0x25 0xa1 0x4e 0xf1 0x4d 0x36 0x8f 0x21 0x00 0xdd
actual:   0x93 0x83 0x8f 0xbc 0x4f 0x0a 0x25 0xa1 0x4e 0xf1 0x4d 0x36 0x00 0xdf 0x5f 0xdd
90 of 480 lanes of `out` are wrong, first element 6, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global/char4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/char8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/double"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/double16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/double2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/double3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x4ea96fd0c10c013e 0xeebd6386ab58e12b 0x01bf8bfcb498985d 0x06e6a14f531fc6fb 0x2d88655b36cf37c0 0x9eb4df8f0a382f69 0xb6de7fc7f2f5cc0f 0x48150bb4e9db884d 0xe94e20a3e11369b7 0x60e2c0ff756f05c6 0x2feaaf4a86ba4ace 0x30c714fdd545f145 0x8bbedde4e443ce36 0x69d5f1c97797babb 0xc16a5b47cbf0caf0 0x281394f713dc7110
actual:   0xeebd6386ab58e12b 0x01bf8bfcb498985d 0xb6de7fc7f2f5cc0f 0x06e6a14f531fc6fb 0x2d88655b36cf37c0 0x9eb4df8f0a382f69 0xe94e20a3e11369b7 0x157f227b6264712e 0x8a48fdb7a1f5fb9d 0x60e2c0ff756f05c6 0x2feaaf4a86ba4ace 0x30c714fdd545f145 0x8bbedde4e443ce36 0x69d5f1c97797babb 0xc16a5b47cbf0caf0 0x281394f713dc7110
90 of 480 lanes of `out` are wrong, first element 6, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global/double4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/double8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/float"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/float16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/float2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/float3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x7fe7c9d1 0x4cfc8caa 0x98cc0895 0xc1fda40e 0xf42f08db 0x689e6c73 0xf0f19d1e 0xd1abfcdc 0xfcadd32e 0x85d40735 0x68ffb9b5 0x3f231979 0x56ff04ef 0x369b6e9e 0x570e8e78 0xe6c54a16
actual:   0x4cfc8caa 0x98cc0895 0xe6c54a16 0xc1fda40e 0xf42f08db 0x689e6c73 0xf0f19d1e 0xd1abfcdc 0xfcadd32e 0x85d40735 0x68ffb9b5 0x3f231979 0x56ff04ef 0x369b6e9e 0x570e8e78 0xcbd5dcd3
90 of 480 lanes of `out` are wrong, first element 4, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global/float4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/float8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/half"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/half16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/half2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/half3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x4e17 0xb511 0x6bb2 0xd952 0x50cc 0xd76a 0x6556 0xa984 0x8941 0xec48 0xf9bb 0x4d67 0x366f 0x6367 0x53e2 0x504a
actual:   0xb511 0x6bb2 0xec48 0xd952 0x50cc 0xd76a 0x6556 0xa984 0x8941 0x4d67 0x56a6 0x2a8d 0x366f 0x6367 0x53e2 0x504a
90 of 480 lanes of `out` are wrong, first element 5, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global/half4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/half8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/int"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/int16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/int2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/int3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xddf5012f 0xf028e62e 0x2ad6cfe2 0x8193a989 0xdac594c2 0x2a35b0f0 0x32120c20 0x810be517 0x62255051 0xb4831f86 0x05b92e39 0x5c385adc 0xd35a53ff 0xe1b68009 0x53a52d32 0xe7536cc7
actual:   0xf028e62e 0x2ad6cfe2 0xb4831f86 0x8193a989 0xdac594c2 0x2a35b0f0 0x32120c20 0x810be517 0x62255051 0x5c385adc 0x34e8cf67 0x39c344f9 0xd35a53ff 0xe1b68009 0x53a52d32 0xe7536cc7
90 of 480 lanes of `out` are wrong, first element 6, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global/int4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/int8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/long"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/long16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/long2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/long3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xb433e78af84dc24f 0xeaa9d08555b7c6bf 0xf2c656376289613e 0xb7dab12c1c240136 0x17430dc6595e8fbc 0x72f4213f384d5354 0x6a8768d37fff7f89 0x8c89b1b711e1760c 0x51fefd420b8a10b0 0xc6d2c37682d0ada2 0x9de7c37790a8a7da 0xa58131e323020a5b 0x7b4c220b0afd5e59 0xd0f33fc06678fa59 0x5289e5ce2308dbaf 0xa4776b2b39d245ca
actual:   0xeaa9d08555b7c6bf 0xf2c656376289613e 0xc6d2c37682d0ada2 0xb7dab12c1c240136 0x17430dc6595e8fbc 0x72f4213f384d5354 0x6a8768d37fff7f89 0x8c89b1b711e1760c 0x51fefd420b8a10b0 0xa58131e323020a5b 0xb41802073a101032 0x7fb9408a74b3ae94 0x7b4c220b0afd5e59 0xd0f33fc06678fa59 0x5289e5ce2308dbaf 0xa4776b2b39d245ca
90 of 480 lanes of `out` are wrong, first element 6, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global/long4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/long8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/short"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/short16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/short2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/short3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xada4 0xccce 0x1b99 0x4aae 0x0da4 0x3d6f 0xbef1 0x96c4 0x6a8e 0xc919 0x19a0 0x6087 0xd3f9 0xd838 0x614e 0xf005
actual:   0xccce 0x1b99 0xc919 0x4aae 0x0da4 0x3d6f 0xbef1 0x96c4 0x6a8e 0x6087 0xd9a9 0x2f1c 0xd3f9 0xd838 0x614e 0xf005
90 of 480 lanes of `out` are wrong, first element 5, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global/short4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/short8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/uchar3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x09 0x5d 0xe2 0x76 0xaa 0x46 0xcd 0x40 0x90 0x84 0xb6 0xfa 0x0d 0x96 0xb8 0x3a
actual:   0x5d 0xe2 0x0d 0x76 0xaa 0x46 0xcd 0x40 0x90 0x84 0xb6 0xfa 0xb8 0x7f 0x74 0x3a
90 of 480 lanes of `out` are wrong, first element 6, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/uint"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/uint3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x66a95eb2 0xa0000ab8 0x99fcf2db 0xb30aa154 0x77c5fe3c 0xee3cdbff 0xaeb4466e 0x7cc6bb7c 0x59ba6ca8 0x1e9bc9d7 0x3002354a 0x393ea725 0x212740b1 0xd4612cbd 0x9ffde0fd 0xe46f1802
actual:   0xa0000ab8 0x99fcf2db 0x212740b1 0xb30aa154 0x77c5fe3c 0xee3cdbff 0xaeb4466e 0x7cc6bb7c 0x59ba6ca8 0x1e9bc9d7 0x3002354a 0x393ea725 0x9ffde0fd 0xe9702af6 0x83705a58 0xe46f1802
90 of 480 lanes of `out` are wrong, first element 5, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/ulong3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x4d3380617b1f1216 0x61fbb4e1f11fb75a 0xa738dcda125786d2 0x80b32615fb06a874 0x88425d21137c00e7 0x38b15519b4636a20 0x52ba594f25dd5cbd 0x348674b71e226da9 0x3fc7a86c22a2c96b 0x010bbbc619d327a4 0x6caefc030ccdb43b 0xffe4f4ff154b9e38 0xd1d50bd339162a24 0x69ff56ee72a9d99a 0xcf299f7970ad0375 0xcb815b37f9a66e81
actual:   0x61fbb4e1f11fb75a 0xa738dcda125786d2 0xd1d50bd339162a24 0x80b32615fb06a874 0x88425d21137c00e7 0x38b15519b4636a20 0x52ba594f25dd5cbd 0x348674b71e226da9 0x3fc7a86c22a2c96b 0x010bbbc619d327a4 0x6caefc030ccdb43b 0xffe4f4ff154b9e38 0xcf299f7970ad0375 0x8c562eeb62b31dca 0xefe158cc9beddb63 0xcb815b37f9a66e81
90 of 480 lanes of `out` are wrong, first element 5, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/ushort3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x49fd 0x8539 0x358e 0x2e04 0x55d0 0x3238 0x7e9b 0xe409 0x8fe9 0xc40c 0xf8c5 0xa596 0xde11 0xdaeb 0x896b 0xec6b
actual:   0x8539 0x358e 0x7e9b 0x2e04 0x55d0 0x3238 0x8fe9 0x9546 0x1b49 0xc40c 0xf8c5 0xa596 0xde11 0xdaeb 0x896b 0xec6b
90 of 480 lanes of `out` are wrong, first element 6, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/char"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/char16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/char2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/char3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xb1 0x76 0x93 0xb1 0x76 0x93 0x58 0x00 0x7f 0xb1 0x76 0x93 0x9c 0x16 0xc0 0x9c
actual:   0x00 0xb1 0x76 0x93 0x00 0xb1 0x76 0x93 0x2a 0x58 0x00 0x7f 0x00 0xb1 0x76 0x93
86 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/char4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/char8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/double"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/double16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/double2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/double3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x5f2bcb6424e58180 0x000fffffffffffff 0x9702406315b04793 0x93a8b63402a384af 0x65d7dadd594c95f6 0xffefffffffffffff 0x5f2bcb6424e58180 0x000fffffffffffff 0x9702406315b04793 0x93a8b63402a384af 0x65d7dadd594c95f6 0xffefffffffffffff 0x5f2bcb6424e58180 0x000fffffffffffff 0x9702406315b04793 0x93a8b63402a384af
actual:   0x0000000000000000 0x5f2bcb6424e58180 0x000fffffffffffff 0x9702406315b04793 0x0000000000000000 0x93a8b63402a384af 0x65d7dadd594c95f6 0xffefffffffffffff 0x00007faa2ad36c18 0x5f2bcb6424e58180 0x000fffffffffffff 0x9702406315b04793 0x0000000000000000 0x93a8b63402a384af 0x65d7dadd594c95f6 0xffefffffffffffff
84 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/double4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/double8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/float"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/float16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/float2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/float3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x4b32df05 0x7f7fffff 0x7e6cb7b7 0x5001d7e9 0xf00b3038 0x63fb676a 0x4b32df05 0x7f7fffff 0x7e6cb7b7 0x4b32df05 0x7f7fffff 0x7e6cb7b7 0x5001d7e9 0xf00b3038 0x63fb676a 0x99c8b497
actual:   0x00007faa 0x4b32df05 0x7f7fffff 0x7e6cb7b7 0x00007faa 0x5001d7e9 0xf00b3038 0x63fb676a 0x00007faa 0x4b32df05 0x7f7fffff 0x7e6cb7b7 0x00007faa 0x4b32df05 0x7f7fffff 0x7e6cb7b7
81 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/float4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/float8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/half"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/half16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/half2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/half3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x7bff 0x9675 0x0001 0x7bff 0x9675 0x0001 0x4a16 0x60d1 0x7e00 0x7bff 0x9675 0x0001 0xfbff 0xc20a 0xdffe 0x4a16
actual:   0x0000 0x7bff 0x9675 0x0001 0x0000 0x7bff 0x9675 0x0001 0x0000 0x4a16 0x60d1 0x7e00 0x0000 0x7bff 0x9675 0x0001
87 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/half4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/half8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/int"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/int16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/int2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/int3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xb976d079 0xbf574f2a 0x00000000 0x26d95f4f 0xd0399883 0xf4db9a73 0xb976d079 0xbf574f2a 0x00000000 0x36c30b4c 0x7fffffff 0x69165c59 0x36c30b4c 0x7fffffff 0x69165c59 0x26d95f4f
actual:   0x00007faa 0xb976d079 0xbf574f2a 0x00000000 0x00007faa 0x26d95f4f 0xd0399883 0xf4db9a73 0x00007faa 0xb976d079 0xbf574f2a 0x00000000 0x00007faa 0x36c30b4c 0x7fffffff 0x69165c59
84 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/int4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/int8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/long"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/long16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/long2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/long3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xa0162d1e88c80424 0x714123c6f5e677d0 0xdfc4998c8731b04d 0x60656c22e186c288 0xbdfd6f800dae1168 0xd539f2dbdbafe523 0x60656c22e186c288 0xbdfd6f800dae1168 0xd539f2dbdbafe523 0x0000000000000000 0xbc29a1115b87fe13 0xe2be4ff8763655cb 0x0000000000000000 0xbc29a1115b87fe13 0xe2be4ff8763655cb 0x0000000000000000
actual:   0x0000000000000000 0xa0162d1e88c80424 0x714123c6f5e677d0 0xdfc4998c8731b04d 0x0000000000000000 0x60656c22e186c288 0xbdfd6f800dae1168 0xd539f2dbdbafe523 0x00007faa2ad36c18 0x60656c22e186c288 0xbdfd6f800dae1168 0xd539f2dbdbafe523 0x0000000000000000 0x0000000000000000 0xbc29a1115b87fe13 0xe2be4ff8763655cb
85 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/long4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/long8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/short"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/short16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/short2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/short3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x63c0 0x3b8d 0x771b 0x63c0 0x3b8d 0x771b 0xeaa4 0x808f 0xad06 0x8000 0x7b02 0x8e7d 0x63c0 0x3b8d 0x771b 0xeaa4
actual:   0x0000 0x63c0 0x3b8d 0x771b 0x0000 0x63c0 0x3b8d 0x771b 0x0000 0xeaa4 0x808f 0xad06 0x0000 0x8000 0x7b02 0x8e7d
84 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/short4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/short8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/uchar3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xab 0xc6 0xbc 0xb4 0x59 0x5e 0xb6 0x1a 0x55 0xb6 0x1a 0x55 0xab 0xc6 0xbc 0xb6
actual:   0x00 0xab 0xc6 0xbc 0x00 0xb4 0x59 0x5e 0x2a 0xb6 0x1a 0x55 0x00 0xb6 0x1a 0x55
81 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/uint"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/uint3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x54131fed 0x84bc20cb 0xffffffff 0x78b0139b 0x7436bc68 0x00000000 0x3435385a 0xb9515a9f 0xb07cf62b 0x78b0139b 0x7436bc68 0x00000000 0x3435385a 0xb9515a9f 0xb07cf62b 0x78b0139b
actual:   0x00007faa 0x54131fed 0x84bc20cb 0xffffffff 0x00007faa 0x78b0139b 0x7436bc68 0x00000000 0x00007faa 0x3435385a 0xb9515a9f 0xb07cf62b 0x00007faa 0x78b0139b 0x7436bc68 0x00000000
79 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/ulong3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xf0f42affd0edb9aa 0xf7f85fec05889993 0x94718b0e493053a4 0xf0f42affd0edb9aa 0xf7f85fec05889993 0x94718b0e493053a4 0xea278f64db4e3628 0xbbce2050f0a708e5 0x80f15daaacafec03 0xb5f935ed532f4416 0x643c52db03228d47 0x1dd32a9beda2dda4 0xf0f42affd0edb9aa 0xf7f85fec05889993 0x94718b0e493053a4 0xea278f64db4e3628
actual:   0x0000000000000000 0xf0f42affd0edb9aa 0xf7f85fec05889993 0x94718b0e493053a4 0x0000000000000000 0xf0f42affd0edb9aa 0xf7f85fec05889993 0x94718b0e493053a4 0x00007faa2ad36c18 0xea278f64db4e3628 0xbbce2050f0a708e5 0x80f15daaacafec03 0x0000000000000000 0xb5f935ed532f4416 0x643c52db03228d47 0x1dd32a9beda2dda4
84 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/ushort3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x9de5 0x5ed6 0xb8fb 0x9de5 0x5ed6 0xb8fb 0x91cb 0xba2f 0x6304 0x9de5 0x5ed6 0xb8fb 0x6e6c 0xd3c7 0xfa8a 0x9de5
actual:   0x0000 0x9de5 0x5ed6 0xb8fb 0x0000 0x9de5 0x5ed6 0xb8fb 0x0000 0x91cb 0xba2f 0x6304 0x0000 0x9de5 0x5ed6 0xb8fb
87 of 120 lanes of `returned` are wrong, first element 1, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/global_const/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/char"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/char16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/char2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/char3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/char4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/char8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/double"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/double16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/double2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/double3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/double4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/double8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/float"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/float16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/float2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/float3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/float4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/float8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/half"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/half16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/half2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/half3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/half4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/half8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/int"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/int16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/int2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/int3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/int4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/int8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/long"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/long16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/long2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/long3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/long4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/long8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/short"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/short16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/short2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/short3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/short4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/short8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/uint"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/local_auto/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/char"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/char16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/char2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/char3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x55 0xa4 0xfa 0x6b 0x22 0x70 0x40 0xd9 0x10 0xf1 0x02 0xea 0x47 0xfb 0x6f 0xf6
actual:   0xa4 0xfa 0xf6 0x6b 0x22 0x70 0x40 0xd9 0x10 0xf1 0x02 0xea 0x47 0xfb 0x6f 0xc9
90 of 480 lanes of `out` are wrong, first element 5, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/private/char4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/char8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/double"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/double16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/double2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/double3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xa88da73d52cde547 0xd8d4a49853a3e74b 0x951dd5240d04b6f6 0x680ab1b884dd1fb9 0xbc7cc2334c6dbbd4 0xaa5735c1f57aefcc 0x053c1e22fc607a05 0xf32b1c2182ca7cfe 0x205cca8f7154aeae 0x299ef16fd178f4e2 0x6f64f2a2c0d60934 0x48cbcb6d83f4ee21 0xc077890b360546e4 0xac5d07ee69624095 0xe6270a0ea36ad0f1 0x6b368e8fef34eeeb
actual:   0xd8d4a49853a3e74b 0x951dd5240d04b6f6 0xc077890b360546e4 0x680ab1b884dd1fb9 0xbc7cc2334c6dbbd4 0xaa5735c1f57aefcc 0x053c1e22fc607a05 0xf32b1c2182ca7cfe 0x205cca8f7154aeae 0x299ef16fd178f4e2 0x6f64f2a2c0d60934 0x48cbcb6d83f4ee21 0xe6270a0ea36ad0f1 0xaa978cf36004768d 0x2019d25d6a244f51 0x6b368e8fef34eeeb
90 of 480 lanes of `out` are wrong, first element 4, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/private/double4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/double8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/float"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/float16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/float2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/float3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xde2e62cf 0x5bcb1836 0xff7fffff 0xda4384de 0xf280deab 0x9d85db79 0x316e0f32 0x9f0eb851 0x8154c6c4 0xea679031 0xf5a5abd7 0xd7b7ad39 0xe72bacc6 0x3ea76dcf 0xf3c9e685 0xc58da852
actual:   0x5bcb1836 0xff7fffff 0xc58da852 0xda4384de 0xf280deab 0x9d85db79 0x316e0f32 0x9f0eb851 0x8154c6c4 0xea679031 0xf5a5abd7 0xd7b7ad39 0xe72bacc6 0x3ea76dcf 0xf3c9e685 0x25469d72
90 of 480 lanes of `out` are wrong, first element 4, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/private/float4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/float8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/half"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/half16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/half2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/half3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x1ab3 0x7dc6 0x8001 0x0d6e 0x5c75 0x24ab 0x87bd 0x5ff2 0x428b 0xb2d4 0x7d82 0x3984 0x739f 0x144e 0xfa1f 0x080e
actual:   0x7dc6 0x8001 0x080e 0x0d6e 0x5c75 0x24ab 0x87bd 0x5ff2 0x428b 0xb2d4 0x7d82 0x3984 0x739f 0x144e 0xfa1f 0x24c9
90 of 480 lanes of `out` are wrong, first element 5, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/private/half4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/half8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/int"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/int16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/int2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/int3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x67d5ef89 0xdea91a82 0xc2b54a50 0xd802d4fe 0xb7bfa254 0x74549670 0x761be675 0x579e29d2 0x2b79d1f0 0x72dee384 0x2102130f 0x0ec4ca12 0x2d3543c3 0x3276c0c0 0x8b91a533 0x6109267e
actual:   0xdea91a82 0xc2b54a50 0x2d3543c3 0xd802d4fe 0xb7bfa254 0x74549670 0x761be675 0x579e29d2 0x2b79d1f0 0x72dee384 0x2102130f 0x0ec4ca12 0x8b91a533 0x7553ca97 0x611db043 0x6109267e
90 of 480 lanes of `out` are wrong, first element 4, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/private/int4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/int8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/long"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/long16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/long2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/long3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x018da641c8f2438a 0xabf481a1e215534f 0x4866e23f589414cd 0x4b99c7eb13fa02ae 0xbe8dab7a4605b633 0x8a77cacaa8cfb0d5 0x5204ac2fe29b00de 0xff6b690221f3911f 0xf723a697ffa94fa1 0x0f1d4a0207e12a6e 0xd3d477ccc7ce9c0e 0xd98a03e90e31339e 0xc8b799061dfe3f0c 0xb639bb37277bc2bc 0x264606aedce1e61b 0xa14557580d7ec1f1
actual:   0xabf481a1e215534f 0x4866e23f589414cd 0xc8b799061dfe3f0c 0x4b99c7eb13fa02ae 0xbe8dab7a4605b633 0x8a77cacaa8cfb0d5 0x5204ac2fe29b00de 0xff6b690221f3911f 0xf723a697ffa94fa1 0x0f1d4a0207e12a6e 0xd3d477ccc7ce9c0e 0xd98a03e90e31339e 0x264606aedce1e61b 0xd07cc77032f420da 0xf04798174237c32b 0xa14557580d7ec1f1
90 of 480 lanes of `out` are wrong, first element 6, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/private/long4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/long8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/short"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/short16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/short2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/short3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xa93a 0xbd7c 0x7be3 0x03d6 0xc235 0xa0a8 0x2f2c 0x4096 0x997a 0x5696 0x6eab 0x654f 0x860e 0x39e4 0x2904 0x3282
actual:   0xbd7c 0x7be3 0x860e 0x03d6 0xc235 0xa0a8 0x2f2c 0x4096 0x997a 0x5696 0x6eab 0x654f 0x2904 0x8733 0x5c8f 0x3282
90 of 480 lanes of `out` are wrong, first element 5, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/private/short4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/short8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/uchar3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x9b 0x2c 0xf2 0xe7 0x7b 0x3f 0x81 0xab 0xc5 0xe5 0xba 0xd9 0xfe 0x30 0x82 0x34
actual:   0x2c 0xf2 0xfe 0xe7 0x7b 0x3f 0x81 0xab 0xc5 0xe5 0xba 0xd9 0x82 0x63 0x7b 0x34
90 of 480 lanes of `out` are wrong, first element 6, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/private/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/uint"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/uint3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0x8b63ba6a 0xc0abf309 0x01380067 0x8cdd702a 0x5ca7f719 0x847ef942 0x0c730a7f 0xa69c3d03 0xfc6c0d89 0x3aad7436 0x72f39e3d 0x6b37b66a 0x961a3edd 0x854e698a 0x30766a25 0x74494da8
actual:   0xc0abf309 0x01380067 0x3aad7436 0x8cdd702a 0x5ca7f719 0x847ef942 0x0c730a7f 0xa69c3d03 0xfc6c0d89 0x6b37b66a 0x48f605b6 0x1fb8bbf8 0x961a3edd 0x854e698a 0x30766a25 0x74494da8
90 of 480 lanes of `out` are wrong, first element 6, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/private/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/ulong3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xb29001a44db3c682 0xc1027f0b4deba179 0xae43a272a7aeec58 0xcb2e163ebc0a8f3b 0x91a248b0ec14137a 0xbc514228bacc88e8 0xbea503c7be102a44 0xe008bcdf86708a1a 0x46943f7eb36a7df7 0xd8966c4929c2b455 0xc6f1713fe7c59385 0x69648649e915a00a 0x84613b0642a9db08 0xb3ca9a64a98ecfd3 0x76bb1a9cfc8eceac 0xca28e84c084f7fd2
actual:   0xc1027f0b4deba179 0xae43a272a7aeec58 0x84613b0642a9db08 0xcb2e163ebc0a8f3b 0x91a248b0ec14137a 0xbc514228bacc88e8 0xbea503c7be102a44 0xe008bcdf86708a1a 0x46943f7eb36a7df7 0xd8966c4929c2b455 0xc6f1713fe7c59385 0x69648649e915a00a 0x76bb1a9cfc8eceac 0x9d5f0c63daf131c0 0x70d2bc3dd5e15625 0xca28e84c084f7fd2
90 of 480 lanes of `out` are wrong, first element 6, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/private/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/ushort3"><failure message="wrong: Wrong lanes hold values that belong elsewhere: 3-wide vectors through `global`, `global_const`, `constant_arg`, `constant_table`, `private` and `by_value`, in `helper`.">expected: 0xa597 0xb9a3 0xcdd8 0x0d21 0xbd5d 0x02f6 0x4046 0xec3f 0xe4a0 0x5861 0x4702 0xe5ed 0xbac5 0xb9c7 0xc079 0x5548
actual:   0xb9a3 0xcdd8 0x5861 0x0d21 0xbd5d 0x02f6 0x4046 0xec3f 0xe4a0 0xe5ed 0x27c9 0xc3b2 0xbac5 0xb9c7 0xc079 0x5548
90 of 480 lanes of `out` are wrong, first element 6, lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="helper/private/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="helper/private/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/char"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/char16"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/char2"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/char3"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/char4"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/char8"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/double"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/double16"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/double2"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/double3"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/double4"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/double8"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/float"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/float16"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/float2"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/float3"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/float4"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/float8"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/half"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/half16"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/half2"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/half3"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/half4"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/half8"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/int"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/int16"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/int2"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/int3"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/int4"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/int8"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/long"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/long16"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/long2"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/long3"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/long4"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/long8"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/short"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/short16"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/short2"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/short3"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/short4"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/short8"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/uint"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="init/constant_table/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/char"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/char16"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/char2"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/char3"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/char4"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/char8"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/double"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/double16"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/double2"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/double3"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/double4"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/double8"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/float"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/float16"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/float2"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/float3"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/float4"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/float8"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/half"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/half16"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/half2"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/half3"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/half4"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/half8"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/int"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/int16"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/int2"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/int3"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/int4"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/int8"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/long"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/long16"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/long2"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/long3"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/long4"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/long8"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/short"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/short16"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/short2"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/short3"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/short4"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/short8"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/uint"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="init/private/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="limits/by_value/size_at"/>
<testcase classname="cpu-intel.opencl.default" name="limits/by_value/size_far_over"/>
<testcase classname="cpu-intel.opencl.default" name="limits/by_value/size_just_over"/>
<testcase classname="cpu-intel.opencl.default" name="limits/by_value/size_under"/>
<testcase classname="cpu-intel.opencl.default" name="limits/constant_arg/count_at"><skipped message="unsupported: 480 constant arguments and an output exceed the limit on all arguments"/></testcase>
<testcase classname="cpu-intel.opencl.default" name="limits/constant_arg/count_far_over"><skipped message="unsupported: 1920 arguments are too many to test quickly"/></testcase>
<testcase classname="cpu-intel.opencl.default" name="limits/constant_arg/count_just_over"/>
<testcase classname="cpu-intel.opencl.default" name="limits/constant_arg/count_under"/>
<testcase classname="cpu-intel.opencl.default" name="limits/constant_arg/size_at"/>
<testcase classname="cpu-intel.opencl.default" name="limits/constant_arg/size_far_over"/>
<testcase classname="cpu-intel.opencl.default" name="limits/constant_arg/size_just_over"/>
<testcase classname="cpu-intel.opencl.default" name="limits/constant_arg/size_under"/>
<testcase classname="cpu-intel.opencl.default" name="limits/constant_table/size_at"/>
<testcase classname="cpu-intel.opencl.default" name="limits/constant_table/size_far_over"/>
<testcase classname="cpu-intel.opencl.default" name="limits/constant_table/size_just_over"/>
<testcase classname="cpu-intel.opencl.default" name="limits/constant_table/size_under"/>
<testcase classname="cpu-intel.opencl.default" name="limits/local_arg/size_at"/>
<testcase classname="cpu-intel.opencl.default" name="limits/local_arg/size_far_over"/>
<testcase classname="cpu-intel.opencl.default" name="limits/local_arg/size_just_over"/>
<testcase classname="cpu-intel.opencl.default" name="limits/local_arg/size_under"/>
<testcase classname="cpu-intel.opencl.default" name="limits/local_auto/size_at"/>
<testcase classname="cpu-intel.opencl.default" name="limits/local_auto/size_far_over"/>
<testcase classname="cpu-intel.opencl.default" name="limits/local_auto/size_just_over"/>
<testcase classname="cpu-intel.opencl.default" name="limits/local_auto/size_under"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/char"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/char16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/char2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/char3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/char4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/char8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/double"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/double16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/double2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/double3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/double4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/double8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/float"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/float16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/float2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/float3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/float4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/float8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/half"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/half16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/half2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/half3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/half4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/half8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/int"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/int16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/int2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/int3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/int4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/int8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/long"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/long16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/long2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/long3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/long4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/long8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/short"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/short16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/short2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/short3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/short4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/short8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/uint"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/by_value/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/char"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/char16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/char2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/char3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/char4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/char8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/double"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/double16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/double2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/double3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/double4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/double8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/float"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/float16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/float2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/float3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/float4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/float8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/half"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/half16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/half2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/half3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/half4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/half8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/int"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/int16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/int2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/int3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/int4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/int8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/long"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/long16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/long2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/long3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/long4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/long8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/short"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/short16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/short2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/short3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/short4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/short8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/uint"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/constant_table/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/char"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/char16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/char2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/char3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/char4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/char8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/double"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/double16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/double2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/double3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/double4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/double8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/float"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/float16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/float2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/float3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/float4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/float8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/half"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/half16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/half2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/half3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/half4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/half8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/int"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/int16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/int2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/int3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/int4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/int8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/long"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/long16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/long2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/long3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/long4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/long8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/short"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/short16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/short2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/short3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/short4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/short8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/uint"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/generic/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/char"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/char16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/char2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/char3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/char4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/char8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/double"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/double16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/double2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/double3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/double4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/double8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/float"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/float16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/float2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/float3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/float4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/float8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/half"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/half16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/half2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/half3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/half4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/half8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/int"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/int16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/int2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/int3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/int4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/int8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/long"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/long16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/long2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/long3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/long4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/long8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/short"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/short16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/short2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/short3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/short4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/short8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/uint"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/char"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/char16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/char2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/char3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/char4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/char8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/double"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/double16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/double2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/double3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/double4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/double8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/float"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/float16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/float2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/float3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/float4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/float8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/half"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/half16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/half2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/half3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/half4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/half8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/int"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/int16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/int2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/int3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/int4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/int8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/long"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/long16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/long2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/long3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/long4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/long8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/short"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/short16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/short2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/short3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/short4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/short8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/uint"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/global_const/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/char"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/char16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/char2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/char3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/char4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/char8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/double"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/double16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/double2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/double3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/double4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/double8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/float"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/float16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/float2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/float3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/float4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/float8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/half"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/half16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/half2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/half3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/half4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/half8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/int"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/int16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/int2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/int3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/int4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/int8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/long"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/long16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/long2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/long3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/long4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/long8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/short"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/short16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/short2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/short3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/short4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/short8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/uint"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/local_auto/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/char"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/char16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/char2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/char3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/char4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/char8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/double"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/double16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/double2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/double3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/double4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/double8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/float"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/float16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/float2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/float3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/float4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/float8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/half"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/half16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/half2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/half3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/half4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/half8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/int"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/int16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/int2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/int3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/int4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/int8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/long"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/long16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/long2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/long3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/long4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/long8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/short"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/short16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/short2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/short3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/short4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/short8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/uint"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="loop_copy/private/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="mandelbrot/global/double"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/char16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/char2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/char4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/char8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/double16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/double2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/double4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x473a077fcbc17133 0x473a077fcbc17133 0x55c839b8f6f97c91 0x473a077fcbc17133 0x1023752f420f707a 0x473a077fcbc17133 0xc7ffcebb61c3149d 0x473a077fcbc17133 0x349547f8dbf05dfe 0x473a077fcbc17133 0x473a077fcbc17133 0x473a077fcbc17133 0x349547f8dbf05dfe 0x1023752f420f707a 0x1023752f420f707a 0x1023752f420f707a
actual:   0xe6fa5d50cbc17133 0xe6fa5d50cbc17133 0x55c839b8f6f97c91 0xe6fa5d50cbc17133 0x1023752f420f707a 0x473a077fcbc17133 0xc7ffcebb61c3149d 0x473a077fcbc17133 0x473a077fdbf05dfe 0xe6fa5d50cbc17133 0xe6fa5d50cbc17133 0x473a077fcbc17133 0x349547f8dbf05dfe 0x1023752f420f707a 0x1023752f420f707a 0x1023752f420f707a
77 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/double8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/float16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/float2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/float4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/float8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/half16"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv16_DhDv16_t, _Z7shuffleDv16_DhDv2_t, _Z7shuffleDv16_DhDv4_t, _Z7shuffleDv16_DhDv8_t, _Z8shuffle2Dv16_DhS_Dv16_t, _Z8shuffle2Dv16_DhS_Dv2_t, _Z8shuffle2Dv16_DhS_Dv4_t, _Z8shuffle2Dv16_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_by_value_half16 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/half2"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv2_DhDv16_t, _Z7shuffleDv2_DhDv2_t, _Z7shuffleDv2_DhDv4_t, _Z7shuffleDv2_DhDv8_t, _Z8shuffle2Dv2_DhS_Dv16_t, _Z8shuffle2Dv2_DhS_Dv2_t, _Z8shuffle2Dv2_DhS_Dv4_t, _Z8shuffle2Dv2_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_by_value_half2 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/half4"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv4_DhDv16_t, _Z7shuffleDv4_DhDv2_t, _Z7shuffleDv4_DhDv4_t, _Z7shuffleDv4_DhDv8_t, _Z8shuffle2Dv4_DhS_Dv16_t, _Z8shuffle2Dv4_DhS_Dv2_t, _Z8shuffle2Dv4_DhS_Dv4_t, _Z8shuffle2Dv4_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_by_value_half4 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/half8"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv8_DhDv16_t, _Z7shuffleDv8_DhDv2_t, _Z7shuffleDv8_DhDv4_t, _Z7shuffleDv8_DhDv8_t, _Z8shuffle2Dv8_DhS_Dv16_t, _Z8shuffle2Dv8_DhS_Dv2_t, _Z8shuffle2Dv8_DhS_Dv4_t, _Z8shuffle2Dv8_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_by_value_half8 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/int16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/int2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/int4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/int8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/long16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/long2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/long4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0xdfadcaa852621105 0x7bbe1f9e96d7ac49 0x03e3a2ce848ff6aa 0x6d2e981552286ad7 0xdf6a814e844e6109 0x7bbe1f9e96d7ac49 0x4d0a37e186df03e4 0x8000000000000000 0x6d2e981552286ad7 0xdfadcaa852621105 0x7bbe1f9e96d7ac49 0x6d2e981552286ad7 0x8000000000000000 0xdfadcaa852621105 0x7fffffffffffffff 0x6d2e981552286ad7
actual:   0x6d2e981552621105 0x7bbe1f9e96d7ac49 0x03e3a2ce848ff6aa 0x03e3a2ce52286ad7 0xdf6a814e844e6109 0x7bbe1f9e96d7ac49 0x4d0a37e186df03e4 0x8000000000000000 0x6d2e981552286ad7 0x03e3a2ce52621105 0x7bbe1f9e96d7ac49 0x03e3a2ce52286ad7 0x8000000000000000 0xdfadcaa852621105 0x7fffffffffffffff 0x6d2e981552286ad7
64 of 320 lanes of `out4` are wrong, first element 2 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/long8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/short16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/short2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/short4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/short8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/ulong4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x0000000000000000 0x5a46481ad6c24007 0x5a46481ad6c24007 0x1b5186f1d2392a48 0x75b6ad726be20984 0x6825cd6c54f56485 0x6825cd6c54f56485 0x1b5186f1d2392a48 0x5a46481ad6c24007 0x5fc9dccadb502f71 0x1b5186f1d2392a48 0x5fc9dccadb502f71 0x6825cd6c54f56485 0x5fc9dccadb502f71 0x86397117cd6acc24 0x4958ab686f9f55e4
actual:   0x0000000000000000 0x00000000d6c24007 0x00000000d6c24007 0x1b5186f1d2392a48 0x75b6ad726be20984 0x6825cd6c54f56485 0x6825cd6c54f56485 0x1b5186f1d2392a48 0x5a46481ad6c24007 0x1b5186f1db502f71 0x00000000d2392a48 0x1b5186f1db502f71 0x6825cd6c54f56485 0x5fc9dccadb502f71 0x86397117cd6acc24 0x4958ab686f9f55e4
69 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 1</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/by_value/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/double4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x7ff8000000000000 0x09261cfa3d3f81eb 0x09261cfa3d3f81eb 0x85023dfb4bdbbe38 0xf208782367e5dfb4 0x09261cfa3d3f81eb 0xfff8000000000000 0x85023dfb4bdbbe38 0x7ff8000000000000 0x85023dfb4bdbbe38 0x85023dfb4bdbbe38 0x85023dfb4bdbbe38 0xf208782367e5dfb4 0x1d1a11065d4f3834 0x85023dfb4bdbbe38 0x1d1a11065d4f3834
actual:   0x09261cfa00000000 0x09261cfa3d3f81eb 0x09261cfa3d3f81eb 0x7ff800004bdbbe38 0xf208782367e5dfb4 0x09261cfa3d3f81eb 0xfff8000000000000 0x85023dfb4bdbbe38 0x7ff8000000000000 0x85023dfb4bdbbe38 0xa09f24454bdbbe38 0x09261cfa4bdbbe38 0xf208782367e5dfb4 0x1d1a11065d4f3834 0x85023dfb4bdbbe38 0x1d1a11065d4f3834
71 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/half16"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv16_DhDv16_t, _Z7shuffleDv16_DhDv2_t, _Z7shuffleDv16_DhDv4_t, _Z7shuffleDv16_DhDv8_t, _Z8shuffle2Dv16_DhS_Dv16_t, _Z8shuffle2Dv16_DhS_Dv2_t, _Z8shuffle2Dv16_DhS_Dv4_t, _Z8shuffle2Dv16_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_constant_arg_half16 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/half2"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv2_DhDv16_t, _Z7shuffleDv2_DhDv2_t, _Z7shuffleDv2_DhDv4_t, _Z7shuffleDv2_DhDv8_t, _Z8shuffle2Dv2_DhS_Dv16_t, _Z8shuffle2Dv2_DhS_Dv2_t, _Z8shuffle2Dv2_DhS_Dv4_t, _Z8shuffle2Dv2_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_constant_arg_half2 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/half4"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv4_DhDv16_t, _Z7shuffleDv4_DhDv2_t, _Z7shuffleDv4_DhDv4_t, _Z7shuffleDv4_DhDv8_t, _Z8shuffle2Dv4_DhS_Dv16_t, _Z8shuffle2Dv4_DhS_Dv2_t, _Z8shuffle2Dv4_DhS_Dv4_t, _Z8shuffle2Dv4_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_constant_arg_half4 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/half8"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv8_DhDv16_t, _Z7shuffleDv8_DhDv2_t, _Z7shuffleDv8_DhDv4_t, _Z7shuffleDv8_DhDv8_t, _Z8shuffle2Dv8_DhS_Dv16_t, _Z8shuffle2Dv8_DhS_Dv2_t, _Z8shuffle2Dv8_DhS_Dv4_t, _Z8shuffle2Dv8_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_constant_arg_half8 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/long4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x9c158a1ace46ea5a 0x9c158a1ace46ea5a 0xb99d21e1753fa617 0xebfd563e6141d22a 0xd935d0eee61cedbd 0xd935d0eee61cedbd 0xb99d21e1753fa617 0xebfd563e6141d22a 0x8000000000000000 0xd991d89fe54af628 0xd991d89fe54af628 0x8000000000000000 0x6deed294e5885f9b 0x7401b8dce9bba4db 0xd991d89fe54af628 0x8000000000000000
actual:   0xebfd563ece46ea5a 0x9c158a1ace46ea5a 0xb99d21e1753fa617 0xebfd563e6141d22a 0xd935d0eee61cedbd 0xd935d0eee61cedbd 0xb99d21e1753fa617 0xebfd563e6141d22a 0x0000000000000000 0xd991d89fe54af628 0x00000000e54af628 0x0000000000000000 0x6deed294e5885f9b 0x7401b8dce9bba4db 0xd991d89fe54af628 0x8000000000000000
59 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/ulong4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x6852acbf5d6d5970 0xffffffffffffffff 0x736a8a83f70df104 0x736a8a83f70df104 0x5f5ce9102bdbd774 0xffffffffffffffff 0xd4680b5ac3481821 0xd4680b5ac3481821 0x67f35316359972aa 0x3f17c6972e6591f1 0x0a5ef61e7131747b 0x67f35316359972aa 0xd9d699f570a50c78 0x3f17c6972e6591f1 0x0a5ef61e7131747b 0xd9d699f570a50c78
actual:   0x6852acbf5d6d5970 0xffffffffffffffff 0x736a8a83f70df104 0x02405091f70df104 0x5f5ce9102bdbd774 0xffffffffffffffff 0xd4680b5ac3481821 0xd4680b5ac3481821 0x67f35316359972aa 0x0359fb8f2e6591f1 0x67f353167131747b 0x67f35316359972aa 0xd9d699f570a50c78 0x3f17c6972e6591f1 0x0a5ef61e7131747b 0xd9d699f570a50c78
70 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 3</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/char16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/char2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/char4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/char8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/double16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/double2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/double4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x800fffffffffffff 0x3cf2cc7e9848132d 0x800fffffffffffff 0x800fffffffffffff 0x0000000000000000 0x3cf2cc7e9848132d 0x800fffffffffffff 0x800fffffffffffff 0x3cf2cc7e9848132d 0x000fffffffffffff 0x800fffffffffffff 0x3cf2cc7e9848132d 0x3cf2cc7e9848132d 0xbfed0d9f6b7c21de 0x800fffffffffffff 0xa81228b83998bd55
actual:   0x3cf2cc7effffffff 0x3cf2cc7e9848132d 0x3cf2cc7effffffff 0x800fffffffffffff 0x0000000000000000 0x3cf2cc7e9848132d 0x800fffffffffffff 0x800fffffffffffff 0x3cf2cc7e9848132d 0x3cf2cc7effffffff 0x800fffffffffffff 0x3cf2cc7e9848132d 0x3cf2cc7e9848132d 0xbfed0d9f6b7c21de 0x800fffffffffffff 0xa81228b83998bd55
73 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/double8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/float16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/float2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/float4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/float8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/half16"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv16_DhDv16_t, _Z7shuffleDv16_DhDv2_t, _Z7shuffleDv16_DhDv4_t, _Z7shuffleDv16_DhDv8_t, _Z8shuffle2Dv16_DhS_Dv16_t, _Z8shuffle2Dv16_DhS_Dv2_t, _Z8shuffle2Dv16_DhS_Dv4_t, _Z8shuffle2Dv16_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_constant_table_half16, shuffle_constant_table_half16_table }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/half2"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv2_DhDv16_t, _Z7shuffleDv2_DhDv2_t, _Z7shuffleDv2_DhDv4_t, _Z7shuffleDv2_DhDv8_t, _Z8shuffle2Dv2_DhS_Dv16_t, _Z8shuffle2Dv2_DhS_Dv2_t, _Z8shuffle2Dv2_DhS_Dv4_t, _Z8shuffle2Dv2_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_constant_table_half2, shuffle_constant_table_half2_table }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/half4"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv4_DhDv16_t, _Z7shuffleDv4_DhDv2_t, _Z7shuffleDv4_DhDv4_t, _Z7shuffleDv4_DhDv8_t, _Z8shuffle2Dv4_DhS_Dv16_t, _Z8shuffle2Dv4_DhS_Dv2_t, _Z8shuffle2Dv4_DhS_Dv4_t, _Z8shuffle2Dv4_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_constant_table_half4_table, shuffle_constant_table_half4 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/half8"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv8_DhDv16_t, _Z7shuffleDv8_DhDv2_t, _Z7shuffleDv8_DhDv4_t, _Z7shuffleDv8_DhDv8_t, _Z8shuffle2Dv8_DhS_Dv16_t, _Z8shuffle2Dv8_DhS_Dv2_t, _Z8shuffle2Dv8_DhS_Dv4_t, _Z8shuffle2Dv8_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_constant_table_half8_table, shuffle_constant_table_half8 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/int16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/int2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/int4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/int8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/long16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/long2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/long4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x3871bae1e0695c44 0x30bede0d4d5344b0 0x30bede0d4d5344b0 0x30bede0d4d5344b0 0x3871bae1e0695c44 0x5383647f708c3733 0x5383647f708c3733 0x30bede0d4d5344b0 0xbc6673b204b5812a 0xbc6673b204b5812a 0xb685d4a01889bad4 0xb685d4a01889bad4 0x2939cdab5207b90d 0x2939cdab5207b90d 0xb685d4a01889bad4 0xb685d4a01889bad4
actual:   0x2939cdabe0695c44 0x30bede0d4d5344b0 0x3871bae14d5344b0 0x30bede0d4d5344b0 0x3871bae1e0695c44 0x5383647f708c3733 0x5383647f708c3733 0x30bede0d4d5344b0 0xbc6673b204b5812a 0xbc6673b204b5812a 0xb685d4a01889bad4 0xbc6673b21889bad4 0x2939cdab5207b90d 0x2939cdab5207b90d 0xb685d4a01889bad4 0xb685d4a01889bad4
67 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/long8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/short16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/short2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/short4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/short8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/ulong4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0xb0ac900edfcbb1cb 0xe140a0f216085c78 0xe140a0f216085c78 0x0000000000000000 0xb0ac900edfcbb1cb 0x013f2e771f63f311 0xe140a0f216085c78 0x0000000000000000 0x013f2e771f63f311 0x32f15698cb9e852b 0x013f2e771f63f311 0xb39a9dd250904b96 0x013f2e771f63f311 0x166d0d562c5287df 0x013f2e771f63f311 0xb39a9dd250904b96
actual:   0xb0ac900edfcbb1cb 0xe140a0f216085c78 0xe140a0f216085c78 0xb0ac900e00000000 0xb0ac900edfcbb1cb 0x013f2e771f63f311 0xe140a0f216085c78 0x0000000000000000 0x013f2e771f63f311 0x013f2e77cb9e852b 0x013f2e771f63f311 0x640ed62550904b96 0x013f2e771f63f311 0x166d0d562c5287df 0x013f2e771f63f311 0xb39a9dd250904b96
66 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 3</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/constant_table/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/char16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/char2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/char4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/char8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/double16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/double2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/double4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x7fefffffffffffff 0xe8579a15e831a6b3 0xe069ee3446015d58 0x3dc7c1e92bb1a14c 0x74641aadf35df095 0xbbb3a0243b19c87f 0x0000000000000001 0x3dc7c1e92bb1a14c 0x0000000000000001 0x8d15e416a9bc6544 0x0000000000000001 0x8d15e416a9bc6544 0xe069ee3446015d58 0x8d15e416a9bc6544 0x0000000000000001 0x3dc7c1e92bb1a14c
actual:   0x7fefffffffffffff 0x7fefffffe831a6b3 0xe069ee3446015d58 0x3dc7c1e92bb1a14c 0x74641aadf35df095 0xbbb3a0243b19c87f 0x0000000000000001 0x3dc7c1e92bb1a14c 0x74641aad00000001 0x74641aada9bc6544 0x0000000000000001 0x8d15e416a9bc6544 0xe069ee3446015d58 0x8d15e416a9bc6544 0x0000000000000001 0x3dc7c1e92bb1a14c
into global: 61 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 1</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/double8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/float16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/float2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/float4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/float8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/half16"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv16_DhDv16_t, _Z7shuffleDv16_DhDv2_t, _Z7shuffleDv16_DhDv4_t, _Z7shuffleDv16_DhDv8_t, _Z8shuffle2Dv16_DhS_Dv16_t, _Z8shuffle2Dv16_DhS_Dv2_t, _Z8shuffle2Dv16_DhS_Dv4_t, _Z8shuffle2Dv16_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_generic_half16 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/half2"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv2_DhDv16_t, _Z7shuffleDv2_DhDv2_t, _Z7shuffleDv2_DhDv4_t, _Z7shuffleDv2_DhDv8_t, _Z8shuffle2Dv2_DhS_Dv16_t, _Z8shuffle2Dv2_DhS_Dv2_t, _Z8shuffle2Dv2_DhS_Dv4_t, _Z8shuffle2Dv2_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { _ZGVeN16uuuuuuuuuuuuu_shuffle_generic_half2, shuffle_generic_half2 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/half4"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv4_DhDv16_t, _Z7shuffleDv4_DhDv2_t, _Z7shuffleDv4_DhDv4_t, _Z7shuffleDv4_DhDv8_t, _Z8shuffle2Dv4_DhS_Dv16_t, _Z8shuffle2Dv4_DhS_Dv2_t, _Z8shuffle2Dv4_DhS_Dv4_t, _Z8shuffle2Dv4_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_generic_half4, _ZGVeN16uuuuuuuuuuuuu_shuffle_generic_half4 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/half8"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv8_DhDv16_t, _Z7shuffleDv8_DhDv2_t, _Z7shuffleDv8_DhDv4_t, _Z7shuffleDv8_DhDv8_t, _Z8shuffle2Dv8_DhS_Dv16_t, _Z8shuffle2Dv8_DhS_Dv2_t, _Z8shuffle2Dv8_DhS_Dv4_t, _Z8shuffle2Dv8_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_generic_half8 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/int16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/int2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/int4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/int8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/long16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/long2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/long4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0xd935d258a51d2401 0xd935d258a51d2401 0x553de1f6d9413ca5 0xb4ff93e3971c7f4e 0x63c01cec933bd652 0xd935d258a51d2401 0x760a53f38317e6bd 0xb4ff93e3971c7f4e 0x717001c51847fdef 0x0000000000000000 0xb36ba9884638fd29 0x0000000000000000 0x717001c51847fdef 0x0000000000000000 0xb36ba9884638fd29 0xbd53a55a5adec410
actual:   0xd935d258a51d2401 0xd935d258a51d2401 0x553de1f6d9413ca5 0x553de1f6971c7f4e 0x63c01cec933bd652 0xd935d258a51d2401 0x760a53f38317e6bd 0xb4ff93e3971c7f4e 0x000000001847fdef 0x0000000000000000 0xb36ba9884638fd29 0x0000000000000000 0x717001c51847fdef 0x0000000000000000 0xb36ba9884638fd29 0xbd53a55a5adec410
into global: 72 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 3</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/long8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/short16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/short2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/short4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/short8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/ulong4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0xffffffffffffffff 0xffffffffffffffff 0x964d2a29fbcaa2c1 0xbbc8cd1d676c64a8 0x3c04737da3f67dac 0x3c04737da3f67dac 0x964d2a29fbcaa2c1 0x083dabb89c99b20e 0xd2b298a0fb2b9529 0xd2b298a0fb2b9529 0xd54edb48a1a718e6 0xd54edb48a1a718e6 0x63f209f6b20a7cdc 0xd2b298a0fb2b9529 0xd54edb48a1a718e6 0xd54edb48a1a718e6
actual:   0xbbc8cd1dffffffff 0xffffffffffffffff 0x964d2a29fbcaa2c1 0xbbc8cd1d676c64a8 0x3c04737da3f67dac 0x3c04737da3f67dac 0x964d2a29fbcaa2c1 0x083dabb89c99b20e 0xd2b298a0fb2b9529 0xd2b298a0fb2b9529 0xd54edb48a1a718e6 0x44811fd8a1a718e6 0x63f209f6b20a7cdc 0xd2b298a0fb2b9529 0xd54edb48a1a718e6 0xd54edb48a1a718e6
into global: 71 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/generic/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/char16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/char2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/char4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/char8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/double16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/double2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/double4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0xe34050f56315354a 0xe34050f56315354a 0x29fe02b69d3682d6 0x38b62d50fb7b5a7a 0x3f925856f7c86710 0xe34050f56315354a 0x000fffffffffffff 0x38b62d50fb7b5a7a 0x58bdda681ac49701 0xea3fda2bdf4d3c3e 0xea3fda2bdf4d3c3e 0x000fffffffffffff 0x41f2ba770e891e7c 0x38b62d50fb7b5a7a 0xea3fda2bdf4d3c3e 0x000fffffffffffff
actual:   0x41f2ba776315354a 0x41f2ba776315354a 0x41f2ba779d3682d6 0xe34050f5fb7b5a7a 0x3f925856f7c86710 0xe34050f56315354a 0x000fffffffffffff 0x38b62d50fb7b5a7a 0x58bdda681ac49701 0x58bdda68df4d3c3e 0x000fffffdf4d3c3e 0x000fffffffffffff 0x41f2ba770e891e7c 0x38b62d50fb7b5a7a 0xea3fda2bdf4d3c3e 0x000fffffffffffff
65 of 320 lanes of `out4` are wrong, first element 2 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/double8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/float16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/float2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/float4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/float8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/half16"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv16_DhDv16_t, _Z7shuffleDv16_DhDv2_t, _Z7shuffleDv16_DhDv4_t, _Z7shuffleDv16_DhDv8_t, _Z8shuffle2Dv16_DhS_Dv16_t, _Z8shuffle2Dv16_DhS_Dv2_t, _Z8shuffle2Dv16_DhS_Dv4_t, _Z8shuffle2Dv16_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_global_half16 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/half2"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv2_DhDv16_t, _Z7shuffleDv2_DhDv2_t, _Z7shuffleDv2_DhDv4_t, _Z7shuffleDv2_DhDv8_t, _Z8shuffle2Dv2_DhS_Dv16_t, _Z8shuffle2Dv2_DhS_Dv2_t, _Z8shuffle2Dv2_DhS_Dv4_t, _Z8shuffle2Dv2_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_global_half2 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/half4"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv4_DhDv16_t, _Z7shuffleDv4_DhDv2_t, _Z7shuffleDv4_DhDv4_t, _Z7shuffleDv4_DhDv8_t, _Z8shuffle2Dv4_DhS_Dv16_t, _Z8shuffle2Dv4_DhS_Dv2_t, _Z8shuffle2Dv4_DhS_Dv4_t, _Z8shuffle2Dv4_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_global_half4 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/half8"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv8_DhDv16_t, _Z7shuffleDv8_DhDv2_t, _Z7shuffleDv8_DhDv4_t, _Z7shuffleDv8_DhDv8_t, _Z8shuffle2Dv8_DhS_Dv16_t, _Z8shuffle2Dv8_DhS_Dv2_t, _Z8shuffle2Dv8_DhS_Dv4_t, _Z8shuffle2Dv8_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_global_half8 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/int16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/int2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/int4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/int8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/long16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/long2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/long4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x7fffffffffffffff 0x0000000000000000 0xdb7d1d2417925de1 0x7fffffffffffffff 0x7fffffffffffffff 0xa6e042e3ce9969c2 0xdb7d1d2417925de1 0x7fffffffffffffff 0xdb7d1d2417925de1 0xa239a433eb75dbf3 0xa239a433eb75dbf3 0x0000000000000000 0xa6c0392ecb4221b9 0xa239a433eb75dbf3 0xa239a433eb75dbf3 0xa6e042e3ce9969c2
actual:   0xdb7d1d24ffffffff 0x0000000000000000 0xdb7d1d2417925de1 0x7fffffffffffffff 0x7fffffffffffffff 0xa6e042e3ce9969c2 0xdb7d1d2417925de1 0x7fffffffffffffff 0xdb7d1d2417925de1 0xa239a433eb75dbf3 0x00000000eb75dbf3 0x0000000000000000 0xa6c0392ecb4221b9 0xa239a433eb75dbf3 0xa239a433eb75dbf3 0xa6e042e3ce9969c2
62 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/long8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/short16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/short2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/short4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/short8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/ulong4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x741328a2dd0d790c 0xb80ddf2e0017aa51 0xb80ddf2e0017aa51 0x0000000000000000 0xcd18626bc42c813c 0xffffffffffffffff 0xffffffffffffffff 0x0000000000000000 0x02fdee94083ac6e7 0x1b014081cca08ed9 0x1b014081cca08ed9 0x219f1982d9ebb595 0x02fdee94083ac6e7 0x47945ffb44025ac0 0x1b014081cca08ed9 0x77049bb6f2807e39
actual:   0x7cf95fb0dd0d790c 0x7cf95fb00017aa51 0x7cf95fb00017aa51 0x0000000000000000 0xcd18626bc42c813c 0xffffffffffffffff 0xffffffffffffffff 0x0000000000000000 0x02fdee94083ac6e7 0x02fdee94cca08ed9 0x02fdee94cca08ed9 0x1b014081d9ebb595 0x02fdee94083ac6e7 0x47945ffb44025ac0 0x1b014081cca08ed9 0x77049bb6f2807e39
69 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/char16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/char2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/char4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/char8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/double16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/double2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/double4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x781190116ebe2945 0x7ff0000000000000 0x7ff0000000000000 0x781190116ebe2945 0x30ca3c555367629e 0x7ff0000000000000 0x7ff0000000000000 0x781190116ebe2945 0x79c720cb3711d624 0x781190116ebe2945 0x79c720cb3711d624 0x7ff0000000000000 0x79c720cb3711d624 0x781190116ebe2945 0x4870aacf585cc505 0x2e5935477f4e0ba6
actual:   0x7ff000006ebe2945 0x7ff0000000000000 0x7ff0000000000000 0x7ff000006ebe2945 0x30ca3c555367629e 0x7ff0000000000000 0x7ff0000000000000 0x781190116ebe2945 0x79c720cb3711d624 0x7ff000006ebe2945 0x7ff000003711d624 0x7ff0000000000000 0x79c720cb3711d624 0x781190116ebe2945 0x4870aacf585cc505 0x2e5935477f4e0ba6
77 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/double8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/float16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/float2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/float4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/float8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/half16"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv16_DhDv16_t, _Z7shuffleDv16_DhDv2_t, _Z7shuffleDv16_DhDv4_t, _Z7shuffleDv16_DhDv8_t, _Z8shuffle2Dv16_DhS_Dv16_t, _Z8shuffle2Dv16_DhS_Dv2_t, _Z8shuffle2Dv16_DhS_Dv4_t, _Z8shuffle2Dv16_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_global_const_half16 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/half2"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv2_DhDv16_t, _Z7shuffleDv2_DhDv2_t, _Z7shuffleDv2_DhDv4_t, _Z7shuffleDv2_DhDv8_t, _Z8shuffle2Dv2_DhS_Dv16_t, _Z8shuffle2Dv2_DhS_Dv2_t, _Z8shuffle2Dv2_DhS_Dv4_t, _Z8shuffle2Dv2_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_global_const_half2 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/half4"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv4_DhDv16_t, _Z7shuffleDv4_DhDv2_t, _Z7shuffleDv4_DhDv4_t, _Z7shuffleDv4_DhDv8_t, _Z8shuffle2Dv4_DhS_Dv16_t, _Z8shuffle2Dv4_DhS_Dv2_t, _Z8shuffle2Dv4_DhS_Dv4_t, _Z8shuffle2Dv4_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_global_const_half4 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/half8"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv8_DhDv16_t, _Z7shuffleDv8_DhDv2_t, _Z7shuffleDv8_DhDv4_t, _Z7shuffleDv8_DhDv8_t, _Z8shuffle2Dv8_DhS_Dv16_t, _Z8shuffle2Dv8_DhS_Dv2_t, _Z8shuffle2Dv8_DhS_Dv4_t, _Z8shuffle2Dv8_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_global_const_half8 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/int16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/int2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/int4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/int8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/long16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/long2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/long4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x822aa84354d7e059 0xeedbdd271c5158c0 0x822aa84354d7e059 0x822aa84354d7e059 0x822aa84354d7e059 0xd23cd21f12eff52f 0x822aa84354d7e059 0x822aa84354d7e059 0x598103f9faeafd03 0x23c2b00acfb30fac 0x413870b420f88141 0x598103f9faeafd03 0xe72998871fc2ddfd 0x23c2b00acfb30fac 0xeb57a4ad0b5e6b61 0xe72998871fc2ddfd
actual:   0xeedbdd2754d7e059 0xeedbdd271c5158c0 0xeedbdd2754d7e059 0xeedbdd2754d7e059 0x822aa84354d7e059 0xd23cd21f12eff52f 0x822aa84354d7e059 0x822aa84354d7e059 0x413870b4faeafd03 0x23c2b00acfb30fac 0x23c2b00a20f88141 0x23c2b00afaeafd03 0xe72998871fc2ddfd 0x23c2b00acfb30fac 0xeb57a4ad0b5e6b61 0xe72998871fc2ddfd
64 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/long8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/short16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/short2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/short4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/short8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/ulong4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0xa23a294db517f69d 0x096032a97ae1fd29 0x096032a97ae1fd29 0xa23a294db517f69d 0x8d2c8c65a92df63a 0xfa959130ac24d545 0xfa959130ac24d545 0xa23a294db517f69d 0x33c6135333e98eb8 0xb2e5735fb0aa29c8 0x8d2c8c65a92df63a 0x8d2c8c65a92df63a 0x33c6135333e98eb8 0xb2e5735fb0aa29c8 0xa23a294db517f69d 0xa23a294db517f69d
actual:   0xa23a294db517f69d 0x3a0cf2087ae1fd29 0x096032a97ae1fd29 0xa23a294db517f69d 0x8d2c8c65a92df63a 0xfa959130ac24d545 0xfa959130ac24d545 0xa23a294db517f69d 0x33c6135333e98eb8 0x8d2c8c65b0aa29c8 0x8d2c8c65a92df63a 0x8d2c8c65a92df63a 0x33c6135333e98eb8 0xb2e5735fb0aa29c8 0xa23a294db517f69d 0xa23a294db517f69d
71 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 1</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/global_const/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/double4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0xfff0000000000000 0x319b7c6339359bc2 0xfff0000000000000 0xfff0000000000000 0xfff0000000000000 0x1dd75ea7202e7dfe 0xfff0000000000000 0xfff0000000000000 0xf380daece2b30c8e 0xfff0000000000000 0xfff0000000000000 0xfff0000000000000 0xf380daece2b30c8e 0xfff0000000000000 0xfff0000000000000 0x000fffffffffffff
actual:   0x319b7c6300000000 0x319b7c6339359bc2 0x319b7c6300000000 0x319b7c6300000000 0xfff0000000000000 0x1dd75ea7202e7dfe 0xfff0000000000000 0xfff0000000000000 0xf380daece2b30c8e 0xfff0000000000000 0x319b7c6300000000 0xfff0000000000000 0xf380daece2b30c8e 0xfff0000000000000 0xfff0000000000000 0x000fffffffffffff
68 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/half16"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv16_DhDv16_t, _Z7shuffleDv16_DhDv2_t, _Z7shuffleDv16_DhDv4_t, _Z7shuffleDv16_DhDv8_t, _Z8shuffle2Dv16_DhS_Dv16_t, _Z8shuffle2Dv16_DhS_Dv2_t, _Z8shuffle2Dv16_DhS_Dv4_t, _Z8shuffle2Dv16_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_local_arg_half16 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/half2"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv2_DhDv16_t, _Z7shuffleDv2_DhDv2_t, _Z7shuffleDv2_DhDv4_t, _Z7shuffleDv2_DhDv8_t, _Z8shuffle2Dv2_DhS_Dv16_t, _Z8shuffle2Dv2_DhS_Dv2_t, _Z8shuffle2Dv2_DhS_Dv4_t, _Z8shuffle2Dv2_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { _ZGVeN16uuuuuuuuuuuuu_shuffle_local_arg_half2, shuffle_local_arg_half2 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/half4"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv4_DhDv16_t, _Z7shuffleDv4_DhDv2_t, _Z7shuffleDv4_DhDv4_t, _Z7shuffleDv4_DhDv8_t, _Z8shuffle2Dv4_DhS_Dv16_t, _Z8shuffle2Dv4_DhS_Dv2_t, _Z8shuffle2Dv4_DhS_Dv4_t, _Z8shuffle2Dv4_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { _ZGVeN16uuuuuuuuuuuuu_shuffle_local_arg_half4, shuffle_local_arg_half4 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/half8"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv8_DhDv16_t, _Z7shuffleDv8_DhDv2_t, _Z7shuffleDv8_DhDv4_t, _Z7shuffleDv8_DhDv8_t, _Z8shuffle2Dv8_DhS_Dv16_t, _Z8shuffle2Dv8_DhS_Dv2_t, _Z8shuffle2Dv8_DhS_Dv4_t, _Z8shuffle2Dv8_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_local_arg_half8 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/long4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x6459c19ca44f7e8d 0x8000000000000000 0x8000000000000000 0x6459c19ca44f7e8d 0xfff44b0fb5500653 0x8000000000000000 0x37907fda228d8cd1 0xfff44b0fb5500653 0x9b81d82b616d5f84 0x0fa874f7c99fbabb 0x7cbb0f170236d8b5 0x9b81d82b616d5f84 0x9b81d82b616d5f84 0xb69fc97d1a5027b2 0x7cbb0f170236d8b5 0x9b81d82b616d5f84
actual:   0x6459c19ca44f7e8d 0x8000000000000000 0x6459c19c00000000 0x6459c19ca44f7e8d 0xfff44b0fb5500653 0x8000000000000000 0x37907fda228d8cd1 0xfff44b0fb5500653 0x0a77f057616d5f84 0x0fa874f7c99fbabb 0x0fa874f70236d8b5 0x0a77f057616d5f84 0x9b81d82b616d5f84 0xb69fc97d1a5027b2 0x7cbb0f170236d8b5 0x9b81d82b616d5f84
81 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 2</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/ulong4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x658e77017820d384 0x658e77017820d384 0xa3cb6229e5f9bd1b 0x064df545592758b3 0xa2b46cf4e08e9e13 0x658e77017820d384 0x5fd9b8aabb961c6c 0x064df545592758b3 0xffffffffffffffff 0xa2b46cf4e08e9e13 0xa2b46cf4e08e9e13 0xffffffffffffffff 0xffffffffffffffff 0x658e77017820d384 0x658e77017820d384 0xffffffffffffffff
actual:   0x658e77017820d384 0x658e77017820d384 0x064df545e5f9bd1b 0x064df545592758b3 0xa2b46cf4e08e9e13 0x658e77017820d384 0x5fd9b8aabb961c6c 0x064df545592758b3 0xffffffffffffffff 0xa2b46cf4e08e9e13 0xffffffffe08e9e13 0xffffffffffffffff 0xffffffffffffffff 0x658e77017820d384 0x658e77017820d384 0xffffffffffffffff
69 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 2</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/char16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/char2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/char4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/char8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/double16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/double2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/double4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x31ebed1f356c288f 0xffefffffffffffff 0x31ebed1f356c288f 0xffefffffffffffff 0x32ba7703d2dce087 0xffefffffffffffff 0x32ba7703d2dce087 0x301f48fb6ed19713 0x31ebed1f356c288f 0x31ebed1f356c288f 0x000fffffffffffff 0x000fffffffffffff 0x31ebed1f356c288f 0x32ba7703d2dce087 0x547976eaef828260 0x547976eaef828260
actual:   0xffefffff356c288f 0xffefffffffffffff 0x31ebed1f356c288f 0xffefffffffffffff 0x32ba7703d2dce087 0xffefffffffffffff 0x32ba7703d2dce087 0x301f48fb6ed19713 0x31ebed1f356c288f 0xffefffff356c288f 0xffefffffffffffff 0x7ff00000ffffffff 0x31ebed1f356c288f 0x32ba7703d2dce087 0x547976eaef828260 0x547976eaef828260
68 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/double8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/float16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/float2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/float4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/float8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/half16"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv16_DhDv16_t, _Z7shuffleDv16_DhDv2_t, _Z7shuffleDv16_DhDv4_t, _Z7shuffleDv16_DhDv8_t, _Z8shuffle2Dv16_DhS_Dv16_t, _Z8shuffle2Dv16_DhS_Dv2_t, _Z8shuffle2Dv16_DhS_Dv4_t, _Z8shuffle2Dv16_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_local_auto_half16 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/half2"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv2_DhDv16_t, _Z7shuffleDv2_DhDv2_t, _Z7shuffleDv2_DhDv4_t, _Z7shuffleDv2_DhDv8_t, _Z8shuffle2Dv2_DhS_Dv16_t, _Z8shuffle2Dv2_DhS_Dv2_t, _Z8shuffle2Dv2_DhS_Dv4_t, _Z8shuffle2Dv2_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_local_auto_half2, _ZGVeN16uuuuuuuuuuuu_shuffle_local_auto_half2 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/half4"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv4_DhDv16_t, _Z7shuffleDv4_DhDv2_t, _Z7shuffleDv4_DhDv4_t, _Z7shuffleDv4_DhDv8_t, _Z8shuffle2Dv4_DhS_Dv16_t, _Z8shuffle2Dv4_DhS_Dv2_t, _Z8shuffle2Dv4_DhS_Dv4_t, _Z8shuffle2Dv4_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { _ZGVeN16uuuuuuuuuuuu_shuffle_local_auto_half4, shuffle_local_auto_half4 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/half8"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv8_DhDv16_t, _Z7shuffleDv8_DhDv2_t, _Z7shuffleDv8_DhDv4_t, _Z7shuffleDv8_DhDv8_t, _Z8shuffle2Dv8_DhS_Dv16_t, _Z8shuffle2Dv8_DhS_Dv2_t, _Z8shuffle2Dv8_DhS_Dv4_t, _Z8shuffle2Dv8_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_local_auto_half8 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/int16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/int2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/int4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/int8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/long16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/long2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/long4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0xe7e2eab2b5141efb 0x7fffffffffffffff 0xe7e2eab2b5141efb 0x7fffffffffffffff 0xe7e2eab2b5141efb 0x7fffffffffffffff 0xe7e2eab2b5141efb 0x755f2197c26b80e8 0xa7b692e765df41b5 0xa7b692e765df41b5 0xa7b692e765df41b5 0x64a668c4c8d6a78d 0xa7b692e765df41b5 0xc66e022bbbc6f916 0xc66e022bbbc6f916 0x64a668c4c8d6a78d
actual:   0xe7e2eab2b5141efb 0xb653c541ffffffff 0x30d33f26b5141efb 0xb653c541ffffffff 0xe7e2eab2b5141efb 0x7fffffffffffffff 0xe7e2eab2b5141efb 0x755f2197c26b80e8 0x8000000065df41b5 0x0000000065df41b5 0x64a668c465df41b5 0x64a668c4c8d6a78d 0xa7b692e765df41b5 0xc66e022bbbc6f916 0xc66e022bbbc6f916 0x64a668c4c8d6a78d
81 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 1</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/long8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/short16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/short2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/short4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/short8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/ulong4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0xe517149be11db475 0xffffffffffffffff 0x6dd0c0442dedfebf 0xe517149be11db475 0xe517149be11db475 0xffffffffffffffff 0xa3d1e0f288bf12a4 0xe517149be11db475 0x7da855eec73cd9e0 0x8f1092ce9e389f05 0x7da855eec73cd9e0 0x2dc59598f9451bc0 0x03a9fefbb9268b3b 0x8f1092ce9e389f05 0x7da855eec73cd9e0 0x2dc59598f9451bc0
actual:   0xb26180e8e11db475 0xb26180e8ffffffff 0xe517149b2dedfebf 0xb26180e8e11db475 0xe517149be11db475 0xffffffffffffffff 0xa3d1e0f288bf12a4 0xe517149be11db475 0x7da855eec73cd9e0 0x8f1092ce9e389f05 0x7da855eec73cd9e0 0x2dc59598f9451bc0 0x03a9fefbb9268b3b 0x8f1092ce9e389f05 0x7da855eec73cd9e0 0x2dc59598f9451bc0
77 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/local_auto/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/char16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/char2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/char4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/char8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/double16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/double2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/double4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0xa5e56a04b1711718 0x7ce61d5498ef1c9e 0xa5e56a04b1711718 0x7fefffffffffffff 0xa5e56a04b1711718 0x7ce61d5498ef1c9e 0xa5e56a04b1711718 0x6531d910cfc5da1e 0x6531d910cfc5da1e 0x6531d910cfc5da1e 0x3f6df86c8eff6b31 0x8705b53b179acec6 0x6531d910cfc5da1e 0x6531d910cfc5da1e 0xa5e56a04b1711718 0x3b5dfea6e465a145
actual:   0xa5e56a04b1711718 0x7fefffff98ef1c9e 0xa5e56a04b1711718 0xa5e56a04ffffffff 0xa5e56a04b1711718 0x7ce61d5498ef1c9e 0xa5e56a04b1711718 0x6531d910cfc5da1e 0x6531d910cfc5da1e 0x6531d910cfc5da1e 0x3f6df86c8eff6b31 0x8705b53b179acec6 0x6531d910cfc5da1e 0x6531d910cfc5da1e 0xa5e56a04b1711718 0x3b5dfea6e465a145
69 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 1</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/double8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/float16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/float2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/float4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/float8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/half16"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv16_DhDv16_t, _Z7shuffleDv16_DhDv2_t, _Z7shuffleDv16_DhDv4_t, _Z7shuffleDv16_DhDv8_t, _Z8shuffle2Dv16_DhS_Dv16_t, _Z8shuffle2Dv16_DhS_Dv2_t, _Z8shuffle2Dv16_DhS_Dv4_t, _Z8shuffle2Dv16_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_private_half16 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/half2"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv2_DhDv16_t, _Z7shuffleDv2_DhDv2_t, _Z7shuffleDv2_DhDv4_t, _Z7shuffleDv2_DhDv8_t, _Z8shuffle2Dv2_DhS_Dv16_t, _Z8shuffle2Dv2_DhS_Dv2_t, _Z8shuffle2Dv2_DhS_Dv4_t, _Z8shuffle2Dv2_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_private_half2 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/half4"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv4_DhDv16_t, _Z7shuffleDv4_DhDv2_t, _Z7shuffleDv4_DhDv4_t, _Z7shuffleDv4_DhDv8_t, _Z8shuffle2Dv4_DhS_Dv16_t, _Z8shuffle2Dv4_DhS_Dv2_t, _Z8shuffle2Dv4_DhS_Dv4_t, _Z8shuffle2Dv4_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_private_half4 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/half8"><failure message="build_error -11 CL_BUILD_PROGRAM_FAILURE: The library lacks `shuffle`: `half` vectors through every space that ran, in `shuffle`.">JIT session error: Symbols not found: [ _Z7shuffleDv8_DhDv16_t, _Z7shuffleDv8_DhDv2_t, _Z7shuffleDv8_DhDv4_t, _Z7shuffleDv8_DhDv8_t, _Z8shuffle2Dv8_DhS_Dv16_t, _Z8shuffle2Dv8_DhS_Dv2_t, _Z8shuffle2Dv8_DhS_Dv4_t, _Z8shuffle2Dv8_DhS_Dv8_t ]
Failed to materialize symbols: { (main, { shuffle_private_half8 }) }</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/int16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/int2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/int4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/int8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/long16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/long2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/long4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0xb9f3d05ee84af275 0x818753cf19c0f03d 0x7fffffffffffffff 0x0000000000000000 0xb9f3d05ee84af275 0x818753cf19c0f03d 0xe7473c4f1762a642 0x8e0c1c381ebf76ca 0x66b9b181579f6cb1 0x4d2695f8354da6c3 0x4d2695f8354da6c3 0x2ecd3d2039decf7c 0x66b9b181579f6cb1 0x8000000000000000 0x8000000000000000 0x3d6e70c000f4352d
actual:   0xb9f3d05ee84af275 0x818753cf19c0f03d 0x818753cfffffffff 0x818753cf00000000 0xb9f3d05ee84af275 0x818753cf19c0f03d 0xe7473c4f1762a642 0x8e0c1c381ebf76ca 0x66b9b181579f6cb1 0x052224c9354da6c3 0x4d2695f8354da6c3 0x66b9b18139decf7c 0x66b9b181579f6cb1 0x8000000000000000 0x8000000000000000 0x3d6e70c000f4352d
61 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 2</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/long8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/short16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/short2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/short4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/short8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/ulong4"><failure message="wrong: The upper 32 bits of each lane are lost: 4-wide 64-bit vectors through every space that ran, in `shuffle`.">expected: 0x0730cb08edf85770 0xffffffffffffffff 0x0730cb08edf85770 0xd7c1502733a4e7bb 0x583a89dc926b92cc 0xffffffffffffffff 0x583a89dc926b92cc 0x639aa9bdb131ff5d 0x639aa9bdb131ff5d 0x6bb6ded628d0973a 0xcc3feb484c503c81 0x583a89dc926b92cc 0xd7c1502733a4e7bb 0x6bb6ded628d0973a 0xcc3feb484c503c81 0x0730cb08edf85770
actual:   0x2afb10d5edf85770 0xffffffffffffffff 0x0730cb08edf85770 0x2afb10d533a4e7bb 0x583a89dc926b92cc 0xffffffffffffffff 0x583a89dc926b92cc 0x639aa9bdb131ff5d 0x639aa9bdb131ff5d 0x6bb6ded628d0973a 0xcc3feb484c503c81 0x583a89dc926b92cc 0xd7c1502733a4e7bb 0x6bb6ded628d0973a 0xcc3feb484c503c81 0x0730cb08edf85770
57 of 320 lanes of `out4` are wrong, first element 0 (shuffle), lane 0</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="shuffle/private/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/char"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/char16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/char2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/char3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/char4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/char8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/double"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/double16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/double2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/double3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/double4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/double8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/float"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/float16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/float2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/float3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/float4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/float8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/half"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/half16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/half2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/half3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/half4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/half8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/int"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/int16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/int2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/int3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/int4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/int8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/long"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/long16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/long2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/long3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/long4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/long8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/short"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/short16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/short2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/short3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/short4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/short8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/uint"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/by_value/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/char"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/char16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/char2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/char3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/char4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/char8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/double"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/double16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/double2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/double3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/double4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/double8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/float"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/float16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/float2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/float3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/float4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/float8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/half"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/half16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/half2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/half3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/half4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/half8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/int"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/int16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/int2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/int3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/int4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/int8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/long"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/long16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/long2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/long3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/long4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/long8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/short"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/short16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/short2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/short3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/short4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/short8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/uint"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/constant_table/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/char"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_char"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/char16"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_char16"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/char2"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_char2"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/char3"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_char3"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/char4"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_char4"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/char8"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_char8"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/double"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_double"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/double16"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_double16"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/double2"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_double2"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/double3"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_double3"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/double4"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_double4"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/double8"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_double8"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/float"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_float"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/float16"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_float16"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/float2"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_float2"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/float3"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_float3"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/float4"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_float4"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/float8"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_float8"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/half"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_half"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/half16"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_half16"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/half2"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_half2"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/half3"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_half3"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/half4"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_half4"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/half8"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_half8"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/int"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_int"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/int16"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_int16"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/int2"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_int2"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/int3"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_int3"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/int4"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_int4"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/int8"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_int8"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/long"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_long"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/long16"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_long16"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/long2"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_long2"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/long3"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_long3"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/long4"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_long4"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/long8"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_long8"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/short"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_short"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/short16"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_short16"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/short2"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_short2"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/short3"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_short3"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/short4"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_short4"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/short8"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_short8"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/uchar"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_uchar"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/uchar16"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_uchar16"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/uchar2"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_uchar2"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/uchar3"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_uchar3"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/uchar4"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_uchar4"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/uchar8"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_uchar8"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/uint"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_uint"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/uint16"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_uint16"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/uint2"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_uint2"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/uint3"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_uint3"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/uint4"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_uint4"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/uint8"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_uint8"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/ulong"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_ulong"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/ulong16"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_ulong16"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/ulong2"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_ulong2"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/ulong3"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_ulong3"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/ulong4"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_ulong4"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/ulong8"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_ulong8"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/ushort"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_ushort"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/ushort16"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_ushort16"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/ushort2"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_ushort2"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/ushort3"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_ushort3"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/ushort4"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_ushort4"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/generic/ushort8"><failure message="crash SIGSEGV: The process crashes (SIGSEGV): all types through `generic`, in `struct`.">PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
Stack dump:
0.	Running pass "function(vpo-cfg-restructuring,replace-with-math-library-functions,inject-tli-mappings,auto-vec-dir-insert,vplan-vec,replace-with-math-library-functions)" on module "main"
1.	Running pass "vplan-vec" on function "_ZGVeN16uuuuuuuuuuuuuu_struct_generic_ushort8"</failure></testcase>
<testcase classname="cpu-intel.opencl.default" name="struct/global/char"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/char16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/char2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/char3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/char4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/char8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/double"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/double16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/double2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/double3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/double4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/double8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/float"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/float16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/float2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/float3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/float4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/float8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/half"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/half16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/half2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/half3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/half4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/half8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/int"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/int16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/int2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/int3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/int4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/int8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/long"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/long16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/long2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/long3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/long4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/long8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/short"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/short16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/short2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/short3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/short4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/short8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/uint"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/char"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/char16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/char2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/char3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/char4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/char8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/double"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/double16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/double2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/double3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/double4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/double8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/float"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/float16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/float2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/float3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/float4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/float8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/half"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/half16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/half2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/half3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/half4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/half8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/int"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/int16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/int2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/int3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/int4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/int8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/long"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/long16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/long2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/long3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/long4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/long8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/short"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/short16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/short2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/short3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/short4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/short8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/uint"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/global_const/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/char"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/char16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/char2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/char3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/char4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/char8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/double"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/double16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/double2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/double3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/double4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/double8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/float"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/float16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/float2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/float3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/float4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/float8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/half"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/half16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/half2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/half3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/half4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/half8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/int"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/int16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/int2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/int3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/int4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/int8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/long"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/long16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/long2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/long3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/long4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/long8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/short"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/short16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/short2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/short3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/short4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/short8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/uint"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/local_auto/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/char"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/char16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/char2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/char3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/char4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/char8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/double"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/double16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/double2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/double3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/double4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/double8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/float"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/float16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/float2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/float3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/float4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/float8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/half"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/half16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/half2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/half3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/half4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/half8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/int"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/int16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/int2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/int3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/int4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/int8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/long"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/long16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/long2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/long3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/long4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/long8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/short"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/short16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/short2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/short3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/short4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/short8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/uint"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="struct/private/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/char16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/char2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/char3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/char4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/char8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/double16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/double2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/double3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/double4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/double8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/float16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/float2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/float3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/float4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/float8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/half16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/half2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/half3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/half4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/half8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/int16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/int2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/int3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/int4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/int8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/long16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/long2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/long3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/long4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/long8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/short16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/short2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/short3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/short4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/short8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/by_value/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/char16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/char2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/char3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/char4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/char8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/double16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/double2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/double3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/double4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/double8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/float16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/float2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/float3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/float4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/float8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/half16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/half2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/half3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/half4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/half8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/int16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/int2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/int3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/int4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/int8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/long16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/long2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/long3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/long4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/long8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/short16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/short2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/short3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/short4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/short8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/constant_table/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/char16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/char2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/char3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/char4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/char8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/double16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/double2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/double3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/double4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/double8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/float16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/float2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/float3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/float4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/float8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/half16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/half2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/half3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/half4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/half8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/int16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/int2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/int3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/int4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/int8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/long16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/long2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/long3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/long4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/long8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/short16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/short2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/short3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/short4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/short8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/generic/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/char16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/char2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/char3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/char4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/char8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/double16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/double2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/double3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/double4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/double8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/float16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/float2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/float3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/float4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/float8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/half16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/half2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/half3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/half4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/half8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/int16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/int2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/int3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/int4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/int8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/long16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/long2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/long3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/long4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/long8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/short16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/short2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/short3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/short4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/short8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/char16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/char2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/char3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/char4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/char8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/double16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/double2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/double3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/double4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/double8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/float16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/float2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/float3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/float4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/float8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/half16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/half2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/half3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/half4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/half8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/int16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/int2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/int3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/int4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/int8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/long16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/long2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/long3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/long4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/long8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/short16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/short2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/short3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/short4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/short8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/global_const/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/char16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/char2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/char3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/char4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/char8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/double16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/double2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/double3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/double4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/double8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/float16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/float2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/float3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/float4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/float8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/half16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/half2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/half3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/half4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/half8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/int16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/int2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/int3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/int4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/int8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/long16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/long2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/long3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/long4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/long8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/short16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/short2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/short3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/short4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/short8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/local_auto/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/char16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/char2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/char3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/char4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/char8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/double16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/double2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/double3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/double4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/double8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/float16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/float2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/float3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/float4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/float8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/half16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/half2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/half3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/half4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/half8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/int16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/int2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/int3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/int4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/int8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/long16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/long2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/long3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/long4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/long8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/short16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/short2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/short3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/short4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/short8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="swizzle/private/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="transpose/local_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="transpose/local_auto/float"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/char"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/char16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/char2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/char3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/char4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/char8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/double"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/double16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/double2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/double3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/double4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/double8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/float"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/float16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/float2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/float3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/float4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/float8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/half"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/half16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/half2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/half3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/half4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/half8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/int"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/int16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/int2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/int3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/int4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/int8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/long"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/long16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/long2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/long3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/long4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/long8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/short"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/short16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/short2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/short3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/short4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/short8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/uint"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/by_value/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/char"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/char16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/char2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/char3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/char4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/char8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/double"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/double16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/double2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/double3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/double4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/double8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/float"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/float16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/float2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/float3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/float4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/float8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/half"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/half16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/half2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/half3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/half4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/half8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/int"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/int16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/int2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/int3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/int4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/int8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/long"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/long16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/long2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/long3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/long4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/long8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/short"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/short16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/short2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/short3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/short4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/short8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/uint"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/constant_table/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/char"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/char16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/char2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/char3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/char4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/char8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/double"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/double16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/double2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/double3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/double4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/double8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/float"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/float16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/float2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/float3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/float4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/float8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/half"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/half16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/half2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/half3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/half4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/half8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/int"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/int16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/int2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/int3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/int4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/int8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/long"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/long16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/long2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/long3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/long4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/long8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/short"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/short16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/short2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/short3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/short4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/short8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/uint"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/generic/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/char"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/char16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/char2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/char3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/char4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/char8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/double"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/double16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/double2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/double3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/double4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/double8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/float"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/float16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/float2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/float3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/float4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/float8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/half"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/half16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/half2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/half3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/half4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/half8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/int"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/int16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/int2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/int3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/int4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/int8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/long"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/long16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/long2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/long3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/long4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/long8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/short"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/short16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/short2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/short3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/short4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/short8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/uint"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/char"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/char16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/char2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/char3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/char4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/char8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/double"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/double16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/double2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/double3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/double4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/double8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/float"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/float16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/float2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/float3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/float4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/float8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/half"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/half16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/half2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/half3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/half4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/half8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/int"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/int16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/int2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/int3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/int4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/int8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/long"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/long16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/long2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/long3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/long4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/long8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/short"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/short16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/short2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/short3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/short4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/short8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/uint"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/global_const/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/char"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/char16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/char2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/char3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/char4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/char8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/double"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/double16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/double2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/double3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/double4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/double8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/float"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/float16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/float2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/float3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/float4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/float8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/half"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/half16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/half2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/half3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/half4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/half8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/int"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/int16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/int2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/int3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/int4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/int8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/long"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/long16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/long2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/long3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/long4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/long8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/short"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/short16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/short2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/short3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/short4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/short8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/uint"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/local_auto/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/char"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/char16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/char2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/char3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/char4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/char8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/double"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/double16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/double2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/double3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/double4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/double8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/float"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/float16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/float2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/float3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/float4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/float8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/half"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/half16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/half2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/half3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/half4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/half8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/int"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/int16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/int2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/int3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/int4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/int8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/long"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/long16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/long2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/long3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/long4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/long8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/short"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/short16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/short2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/short3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/short4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/short8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/uint"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="vload/private/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/char"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/char16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/char2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/char3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/char4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/char8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/double"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/double16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/double2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/double3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/double4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/double8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/float"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/float16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/float2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/float3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/float4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/float8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/half"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/half16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/half2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/half3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/half4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/half8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/int"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/int16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/int2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/int3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/int4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/int8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/long"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/long16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/long2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/long3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/long4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/long8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/short"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/short16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/short2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/short3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/short4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/short8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/uint"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/by_value/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/char"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/char16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/char2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/char3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/char4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/char8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/double"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/double16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/double2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/double3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/double4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/double8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/float"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/float16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/float2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/float3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/float4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/float8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/half"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/half16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/half2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/half3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/half4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/half8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/int"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/int16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/int2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/int3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/int4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/int8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/long"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/long16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/long2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/long3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/long4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/long8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/short"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/short16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/short2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/short3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/short4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/short8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/uint"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/generic/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/char"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/char16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/char2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/char3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/char4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/char8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/double"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/double16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/double2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/double3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/double4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/double8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/float"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/float16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/float2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/float3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/float4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/float8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/half"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/half16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/half2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/half3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/half4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/half8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/int"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/int16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/int2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/int3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/int4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/int8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/long"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/long16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/long2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/long3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/long4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/long8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/short"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/short16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/short2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/short3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/short4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/short8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/uint"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/global/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/char"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/char16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/char2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/char3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/char4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/char8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/double"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/double16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/double2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/double3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/double4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/double8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/float16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/float2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/float3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/float4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/float8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/half"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/half16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/half2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/half3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/half4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/half8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/int"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/int16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/int2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/int3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/int4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/int8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/long"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/long16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/long2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/long3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/long4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/long8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/short"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/short16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/short2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/short3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/short4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/short8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/uint"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_arg/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/char"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/char16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/char2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/char3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/char4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/char8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/double"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/double16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/double2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/double3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/double4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/double8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/float"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/float16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/float2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/float3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/float4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/float8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/half"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/half16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/half2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/half3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/half4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/half8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/int"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/int16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/int2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/int3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/int4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/int8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/long"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/long16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/long2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/long3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/long4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/long8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/short"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/short16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/short2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/short3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/short4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/short8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/uint"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/local_auto/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/char"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/char16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/char2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/char3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/char4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/char8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/double"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/double16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/double2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/double3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/double4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/double8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/float"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/float16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/float2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/float3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/float4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/float8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/half"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/half16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/half2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/half3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/half4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/half8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/int"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/int16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/int2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/int3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/int4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/int8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/long"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/long16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/long2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/long3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/long4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/long8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/short"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/short16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/short2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/short3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/short4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/short8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/uchar"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/uchar16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/uchar2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/uchar3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/uchar4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/uchar8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/uint"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/uint16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/uint2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/uint3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/uint4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/uint8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/ulong"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/ulong16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/ulong2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/ulong3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/ulong4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/ulong8"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/ushort"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/ushort16"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/ushort2"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/ushort3"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/ushort4"/>
<testcase classname="cpu-intel.opencl.default" name="vstore/private/ushort8"/>
<testcase classname="cpu-intel.opencl.default" name="wave/constant_arg/float"/>
<testcase classname="cpu-intel.opencl.default" name="wave/constant_table/float"/>
</testsuite>
</testsuites>
