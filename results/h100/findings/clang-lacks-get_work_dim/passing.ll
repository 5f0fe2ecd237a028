; ModuleID = '-'
source_filename = "-"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-nvcl"

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: readwrite)
define dso_local spir_kernel void @device_global_byte_order(ptr addrspace(1) nocapture noundef writeonly align 1 %0, ptr addrspace(1) nocapture noundef writeonly align 4 %1, ptr addrspace(1) nocapture noundef readonly align 1 %2, i32 noundef %3) local_unnamed_addr #0 !kernel_arg_addr_space !6 !kernel_arg_access_qual !7 !kernel_arg_type !8 !kernel_arg_base_type !8 !kernel_arg_type_qual !9 {
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5) #2
  %6 = load i8, ptr addrspace(1) %2, align 1, !tbaa !10
  %7 = zext i8 %6 to i32
  %8 = getelementptr inbounds i8, ptr addrspace(1) %2, i64 1
  %9 = load i8, ptr addrspace(1) %8, align 1, !tbaa !10
  %10 = zext i8 %9 to i32
  %11 = shl nuw nsw i32 %10, 8
  %12 = or i32 %11, %7
  %13 = getelementptr inbounds i8, ptr addrspace(1) %2, i64 2
  %14 = load i8, ptr addrspace(1) %13, align 1, !tbaa !10
  %15 = zext i8 %14 to i32
  %16 = shl nuw nsw i32 %15, 16
  %17 = or i32 %16, %12
  %18 = getelementptr inbounds i8, ptr addrspace(1) %2, i64 3
  %19 = load i8, ptr addrspace(1) %18, align 1, !tbaa !10
  %20 = zext i8 %19 to i32
  %21 = shl nuw i32 %20, 24
  %22 = or i32 %21, %17
  store i32 %22, ptr %5, align 4, !tbaa !13
  %23 = zext i32 %3 to i64
  %24 = getelementptr inbounds i8, ptr %5, i64 %23
  %25 = load i8, ptr %24, align 1, !tbaa !10
  store i8 %25, ptr addrspace(1) %0, align 1, !tbaa !10
  %26 = xor i32 %3, 1
  %27 = zext i32 %26 to i64
  %28 = getelementptr inbounds i8, ptr %5, i64 %27
  %29 = load i8, ptr %28, align 1, !tbaa !10
  %30 = getelementptr inbounds i8, ptr addrspace(1) %0, i64 1
  store i8 %29, ptr addrspace(1) %30, align 1, !tbaa !10
  %31 = xor i32 %3, 2
  %32 = zext i32 %31 to i64
  %33 = getelementptr inbounds i8, ptr %5, i64 %32
  %34 = load i8, ptr %33, align 1, !tbaa !10
  %35 = getelementptr inbounds i8, ptr addrspace(1) %0, i64 2
  store i8 %34, ptr addrspace(1) %35, align 1, !tbaa !10
  %36 = xor i32 %3, 3
  %37 = zext i32 %36 to i64
  %38 = getelementptr inbounds i8, ptr %5, i64 %37
  %39 = load i8, ptr %38, align 1, !tbaa !10
  %40 = getelementptr inbounds i8, ptr addrspace(1) %0, i64 3
  store i8 %39, ptr addrspace(1) %40, align 1, !tbaa !10
  store i32 1, ptr addrspace(1) %1, align 4, !tbaa !13
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #2
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

attributes #0 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx78,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2}
!opencl.ocl.version = !{!3}
!llvm.ident = !{!4, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5}

!0 = !{ptr @device_global_byte_order, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{i32 1, i32 2}
!4 = !{!"Ubuntu clang version 16.0.6 (23ubuntu4)"}
!5 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!6 = !{i32 1, i32 1, i32 1, i32 0}
!7 = !{!"none", !"none", !"none", !"none"}
!8 = !{!"uchar*", !"uint*", !"uchar*", !"uint"}
!9 = !{!"", !"", !"", !""}
!10 = !{!11, !11, i64 0}
!11 = !{!"omnipotent char", !12, i64 0}
!12 = !{!"Simple C/C++ TBAA"}
!13 = !{!14, !14, i64 0}
!14 = !{!"int", !11, i64 0}
