; ModuleID = '-'
source_filename = "-"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64v1.4"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_kernel void @test(ptr addrspace(1) noundef writeonly align 8 captures(none) initializes((0, 8)) %0, ptr addrspace(1) noundef readonly align 128 captures(none) %1, i32 noundef %2) local_unnamed_addr #0 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !11 !kernel_arg_type_qual !12 {
  %4 = alloca [2 x <16 x i64>], align 128
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #3
  %5 = load <16 x i64>, ptr addrspace(1) %1, align 128, !tbaa !13
  %6 = zext i32 %2 to i64
  %7 = getelementptr inbounds nuw <16 x i64>, ptr %4, i64 %6
  store <16 x i64> %5, ptr %7, align 128, !tbaa !13
  %8 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 128
  %9 = load <16 x i64>, ptr addrspace(1) %8, align 128, !tbaa !13
  %10 = sub i32 1, %2
  %11 = zext i32 %10 to i64
  %12 = getelementptr inbounds nuw <16 x i64>, ptr %4, i64 %11
  store <16 x i64> %9, ptr %12, align 128, !tbaa !13
  %13 = load <16 x i64>, ptr %4, align 128
  %14 = extractelement <16 x i64> %13, i64 1
  store i64 %14, ptr addrspace(1) %0, align 8, !tbaa !14
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #3
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_test(ptr addrspace(1) noundef writeonly align 8 captures(none) initializes((0, 8)) %0, ptr addrspace(1) noundef readonly align 128 captures(none) %1, i32 noundef %2) local_unnamed_addr #1 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !11 !kernel_arg_type_qual !12 {
  %4 = alloca [2 x <16 x i64>], align 128
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #3
  %5 = load <16 x i64>, ptr addrspace(1) %1, align 128, !tbaa !13
  %6 = zext i32 %2 to i64
  %7 = getelementptr inbounds nuw <16 x i64>, ptr %4, i64 %6
  store <16 x i64> %5, ptr %7, align 128, !tbaa !13
  %8 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 128
  %9 = load <16 x i64>, ptr addrspace(1) %8, align 128, !tbaa !13
  %10 = sub i32 1, %2
  %11 = zext i32 %10 to i64
  %12 = getelementptr inbounds nuw <16 x i64>, ptr %4, i64 %11
  store <16 x i64> %9, ptr %12, align 128, !tbaa !13
  %13 = load <16 x i64>, ptr %4, align 128
  %14 = extractelement <16 x i64> %13, i64 1
  store i64 %14, ptr addrspace(1) %0, align 8, !tbaa !14
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #3
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 2}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = !{i32 1, i32 1, i32 0}
!9 = !{!"none", !"none", !"none"}
!10 = !{!"long*", !"long16*", !"uint"}
!11 = !{!"long*", !"long __attribute__((ext_vector_type(16)))*", !"uint"}
!12 = !{!"", !"", !""}
!13 = !{!6, !6, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"long", !6, i64 0}
