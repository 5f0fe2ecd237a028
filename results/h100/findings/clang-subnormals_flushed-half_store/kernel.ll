; ModuleID = '-'
source_filename = "-"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-nvcl"

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local spir_kernel void @half_store_global_float(ptr addrspace(1) nocapture noundef writeonly align 2 %0, ptr addrspace(1) nocapture noundef readonly align 4 %1, ptr addrspace(1) nocapture noundef readonly align 4 %2, ptr addrspace(1) nocapture noundef readonly align 4 %3, i32 noundef %4) local_unnamed_addr #0 !kernel_arg_addr_space !6 !kernel_arg_access_qual !7 !kernel_arg_type !8 !kernel_arg_base_type !8 !kernel_arg_type_qual !9 {
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = sext i32 %6 to i64
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = sext i32 %8 to i64
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %11 = sext i32 %10 to i64
  %12 = mul nsw i64 %9, %11
  %13 = add nsw i64 %12, %7
  %14 = mul i64 %13, 10
  %15 = getelementptr inbounds i16, ptr addrspace(1) %0, i64 %14
  %16 = getelementptr inbounds float, ptr addrspace(1) %1, i64 %13
  %17 = load float, ptr addrspace(1) %16, align 4, !tbaa !10
  %18 = getelementptr inbounds i32, ptr addrspace(1) %2, i64 %13
  %19 = load i32, ptr addrspace(1) %18, align 4, !tbaa !14
  %20 = zext i32 %19 to i64
  %21 = getelementptr inbounds i32, ptr addrspace(1) %3, i64 %13
  %22 = load i32, ptr addrspace(1) %21, align 4, !tbaa !14
  %23 = zext i32 %22 to i64
  %24 = getelementptr inbounds half, ptr addrspace(1) %15, i64 %23
  %25 = getelementptr inbounds half, ptr addrspace(1) %24, i64 %20
  %26 = fptrunc float %17 to half
  store half %26, ptr addrspace(1) %25, align 2
  %27 = load i32, ptr addrspace(1) %18, align 4, !tbaa !14
  %28 = zext i32 %27 to i64
  %29 = getelementptr inbounds i16, ptr addrspace(1) %15, i64 2
  %30 = load i32, ptr addrspace(1) %21, align 4, !tbaa !14
  %31 = zext i32 %30 to i64
  %32 = getelementptr inbounds half, ptr addrspace(1) %29, i64 %31
  %33 = bitcast float %17 to i32
  %34 = and i32 %33, 8388607
  %35 = or i32 %34, 8388608
  %36 = lshr i32 %33, 23
  %37 = and i32 %36, 255
  %38 = icmp ult i32 %37, 113
  %39 = sub nuw nsw i32 113, %37
  %40 = tail call i32 @llvm.smin.i32(i32 %39, i32 15)
  %41 = add nuw nsw i32 %40, 13
  %42 = select i1 %38, i32 %41, i32 13
  %43 = shl nuw nsw i32 1, %42
  %44 = add nuw nsw i32 %43, 16777215
  %45 = and i32 %44, %35
  %46 = add nuw nsw i32 %42, 31
  %47 = and i32 %46, 31
  %48 = shl nuw i32 1, %47
  %49 = icmp ugt i32 %45, %48
  br i1 %49, label %57, label %50

50:                                               ; preds = %5
  %51 = and i32 %43, %35
  %52 = icmp eq i32 %45, %48
  %53 = icmp ne i32 %51, 0
  %54 = select i1 %52, i1 %53, i1 false
  %55 = icmp ugt i32 %37, 142
  %56 = or i1 %55, %54
  br i1 %56, label %57, label %88

57:                                               ; preds = %50, %5
  %58 = fcmp ord float %17, 0.000000e+00
  br i1 %58, label %59, label %103

59:                                               ; preds = %57
  %60 = tail call i32 @llvm.smin.i32(i32 %39, i32 10)
  %61 = shl nsw i32 -8192, %60
  %62 = xor i32 %61, -1
  %63 = select i1 %38, i32 %62, i32 8191
  %64 = tail call float @llvm.copysign.f32(float 0x7FF0000000000000, float %17)
  %65 = and i32 %63, %33
  %66 = icmp eq i32 %65, 0
  %67 = or i32 %63, %33
  %68 = bitcast i32 %67 to float
  %69 = sub i32 -2147483648, %67
  %70 = icmp slt i32 %67, 0
  %71 = select i1 %70, i32 %69, i32 %67
  %72 = bitcast float %64 to i32
  %73 = sub i32 -2147483648, %72
  %74 = icmp slt i32 %72, 0
  %75 = select i1 %74, i32 %73, i32 %72
  %76 = icmp slt i32 %71, %75
  %77 = select i1 %76, i32 1, i32 -1
  %78 = add nsw i32 %77, %71
  %79 = sub i32 -2147483648, %78
  %80 = icmp slt i32 %78, 0
  %81 = select i1 %80, i32 %79, i32 %78
  %82 = fcmp ord float %68, 0.000000e+00
  %83 = select i1 %82, i32 %81, i32 %67
  %84 = icmp eq i32 %67, %72
  %85 = select i1 %84, i32 %72, i32 %83
  %86 = bitcast i32 %85 to float
  %87 = select i1 %66, float %17, float %86
  br label %103

88:                                               ; preds = %50
  %89 = tail call float @llvm.fabs.f32(float noundef %17) #2
  %90 = fcmp ogt float %89, 6.550400e+04
  %91 = fcmp une float %89, 0x7FF0000000000000
  %92 = and i1 %90, %91
  br i1 %92, label %93, label %95

93:                                               ; preds = %88
  %94 = tail call float @llvm.copysign.f32(float 6.550400e+04, float %17)
  br label %103

95:                                               ; preds = %88
  %96 = tail call i32 @llvm.smin.i32(i32 %39, i32 10)
  %97 = shl nsw i32 -8192, %96
  %98 = select i1 %38, i32 %97, i32 -8192
  %99 = fcmp ord float %17, 0.000000e+00
  %100 = and i32 %98, %33
  %101 = bitcast i32 %100 to float
  %102 = select i1 %99, float %101, float %17
  br label %103

103:                                              ; preds = %57, %59, %93, %95
  %104 = phi float [ %87, %59 ], [ %17, %57 ], [ %94, %93 ], [ %102, %95 ]
  %105 = getelementptr inbounds half, ptr addrspace(1) %32, i64 %28
  %106 = fptrunc float %104 to half
  store half %106, ptr addrspace(1) %105, align 2
  %107 = load i32, ptr addrspace(1) %18, align 4, !tbaa !14
  %108 = zext i32 %107 to i64
  %109 = getelementptr inbounds i16, ptr addrspace(1) %15, i64 4
  %110 = load i32, ptr addrspace(1) %21, align 4, !tbaa !14
  %111 = zext i32 %110 to i64
  %112 = getelementptr inbounds half, ptr addrspace(1) %109, i64 %111
  %113 = tail call float @llvm.fabs.f32(float noundef %17) #2
  %114 = fcmp ogt float %113, 6.550400e+04
  %115 = fcmp une float %113, 0x7FF0000000000000
  %116 = and i1 %114, %115
  br i1 %116, label %117, label %119

117:                                              ; preds = %103
  %118 = tail call float @llvm.copysign.f32(float 6.550400e+04, float %17)
  br label %127

119:                                              ; preds = %103
  %120 = tail call i32 @llvm.smin.i32(i32 %39, i32 10)
  %121 = shl nsw i32 -8192, %120
  %122 = select i1 %38, i32 %121, i32 -8192
  %123 = fcmp ord float %17, 0.000000e+00
  %124 = and i32 %122, %33
  %125 = bitcast i32 %124 to float
  %126 = select i1 %123, float %125, float %17
  br label %127

127:                                              ; preds = %117, %119
  %128 = phi float [ %118, %117 ], [ %126, %119 ]
  %129 = getelementptr inbounds half, ptr addrspace(1) %112, i64 %108
  %130 = fptrunc float %128 to half
  store half %130, ptr addrspace(1) %129, align 2
  %131 = load i32, ptr addrspace(1) %18, align 4, !tbaa !14
  %132 = zext i32 %131 to i64
  %133 = getelementptr inbounds i16, ptr addrspace(1) %15, i64 6
  %134 = load i32, ptr addrspace(1) %21, align 4, !tbaa !14
  %135 = zext i32 %134 to i64
  %136 = getelementptr inbounds half, ptr addrspace(1) %133, i64 %135
  %137 = icmp sgt i32 %33, -1
  br i1 %137, label %138, label %171

138:                                              ; preds = %127
  %139 = fcmp ord float %17, 0.000000e+00
  br i1 %139, label %140, label %182

140:                                              ; preds = %138
  %141 = icmp ult i32 %33, 947912704
  %142 = sub nuw nsw i32 113, %36
  %143 = tail call i32 @llvm.smin.i32(i32 %142, i32 10)
  %144 = shl nsw i32 -8192, %143
  %145 = xor i32 %144, -1
  %146 = select i1 %141, i32 %145, i32 8191
  %147 = tail call float @llvm.copysign.f32(float 0x7FF0000000000000, float %17)
  %148 = and i32 %146, %33
  %149 = icmp eq i32 %148, 0
  %150 = or i32 %146, %33
  %151 = bitcast i32 %150 to float
  %152 = sub i32 -2147483648, %150
  %153 = icmp slt i32 %150, 0
  %154 = select i1 %153, i32 %152, i32 %150
  %155 = bitcast float %147 to i32
  %156 = sub i32 -2147483648, %155
  %157 = icmp slt i32 %155, 0
  %158 = select i1 %157, i32 %156, i32 %155
  %159 = icmp slt i32 %154, %158
  %160 = select i1 %159, i32 1, i32 -1
  %161 = add nsw i32 %160, %154
  %162 = sub i32 -2147483648, %161
  %163 = icmp slt i32 %161, 0
  %164 = select i1 %163, i32 %162, i32 %161
  %165 = fcmp ord float %151, 0.000000e+00
  %166 = select i1 %165, i32 %164, i32 %150
  %167 = icmp eq i32 %150, %155
  %168 = select i1 %167, i32 %155, i32 %166
  %169 = bitcast i32 %168 to float
  %170 = select i1 %149, float %17, float %169
  br label %182

171:                                              ; preds = %127
  br i1 %116, label %172, label %174

172:                                              ; preds = %171
  %173 = tail call float @llvm.copysign.f32(float 6.550400e+04, float %17)
  br label %182

174:                                              ; preds = %171
  %175 = tail call i32 @llvm.smin.i32(i32 %39, i32 10)
  %176 = shl nsw i32 -8192, %175
  %177 = select i1 %38, i32 %176, i32 -8192
  %178 = fcmp ord float %17, 0.000000e+00
  %179 = and i32 %177, %33
  %180 = bitcast i32 %179 to float
  %181 = select i1 %178, float %180, float %17
  br label %182

182:                                              ; preds = %138, %140, %172, %174
  %183 = phi float [ %170, %140 ], [ %17, %138 ], [ %173, %172 ], [ %181, %174 ]
  %184 = getelementptr inbounds half, ptr addrspace(1) %136, i64 %132
  %185 = fptrunc float %183 to half
  store half %185, ptr addrspace(1) %184, align 2
  %186 = load i32, ptr addrspace(1) %18, align 4, !tbaa !14
  %187 = load i32, ptr addrspace(1) %21, align 4, !tbaa !14
  br i1 %137, label %188, label %201

188:                                              ; preds = %182
  br i1 %116, label %189, label %191

189:                                              ; preds = %188
  %190 = tail call float @llvm.copysign.f32(float 6.550400e+04, float %17)
  br label %230

191:                                              ; preds = %188
  %192 = icmp ult i32 %33, 947912704
  %193 = sub nuw nsw i32 113, %36
  %194 = tail call i32 @llvm.smin.i32(i32 %193, i32 10)
  %195 = shl nsw i32 -8192, %194
  %196 = select i1 %192, i32 %195, i32 -8192
  %197 = fcmp ord float %17, 0.000000e+00
  %198 = and i32 %196, %33
  %199 = bitcast i32 %198 to float
  %200 = select i1 %197, float %199, float %17
  br label %230

201:                                              ; preds = %182
  %202 = fcmp ord float %17, 0.000000e+00
  br i1 %202, label %203, label %230

203:                                              ; preds = %201
  %204 = tail call i32 @llvm.smin.i32(i32 %39, i32 10)
  %205 = shl nsw i32 -8192, %204
  %206 = xor i32 %205, -1
  %207 = select i1 %38, i32 %206, i32 8191
  %208 = tail call float @llvm.copysign.f32(float 0x7FF0000000000000, float %17)
  %209 = and i32 %207, %33
  %210 = icmp eq i32 %209, 0
  %211 = or i32 %207, %33
  %212 = bitcast i32 %211 to float
  %213 = sub nsw i32 -2147483648, %211
  %214 = bitcast float %208 to i32
  %215 = sub i32 -2147483648, %214
  %216 = icmp slt i32 %214, 0
  %217 = select i1 %216, i32 %215, i32 %214
  %218 = icmp slt i32 %213, %217
  %219 = select i1 %218, i32 1, i32 -1
  %220 = add nsw i32 %219, %213
  %221 = sub i32 -2147483648, %220
  %222 = icmp slt i32 %220, 0
  %223 = select i1 %222, i32 %221, i32 %220
  %224 = fcmp ord float %212, 0.000000e+00
  %225 = select i1 %224, i32 %223, i32 %211
  %226 = icmp eq i32 %211, %214
  %227 = select i1 %226, i32 %214, i32 %225
  %228 = bitcast i32 %227 to float
  %229 = select i1 %210, float %17, float %228
  br label %230

230:                                              ; preds = %189, %191, %201, %203
  %231 = phi float [ %190, %189 ], [ %200, %191 ], [ %229, %203 ], [ %17, %201 ]
  %232 = getelementptr inbounds i16, ptr addrspace(1) %15, i64 8
  %233 = zext i32 %187 to i64
  %234 = getelementptr inbounds half, ptr addrspace(1) %232, i64 %233
  %235 = zext i32 %186 to i64
  %236 = getelementptr inbounds half, ptr addrspace(1) %234, i64 %235
  %237 = fptrunc float %231 to half
  store half %237, ptr addrspace(1) %236, align 2
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.copysign.f32(float, float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

attributes #0 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx78,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nobuiltin nounwind "no-builtins" }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2}
!opencl.ocl.version = !{!3}
!llvm.ident = !{!4, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5}

!0 = !{ptr @half_store_global_float, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{i32 1, i32 2}
!4 = !{!"Ubuntu clang version 16.0.6 (23ubuntu4)"}
!5 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!6 = !{i32 1, i32 1, i32 1, i32 1, i32 0}
!7 = !{!"none", !"none", !"none", !"none", !"none"}
!8 = !{!"ushort*", !"float*", !"uint*", !"uint*", !"uint"}
!9 = !{!"", !"", !"", !"", !""}
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !12, i64 0}
