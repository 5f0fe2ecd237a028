; ModuleID = '-'
source_filename = "-"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-nvcl"

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: write)
define dso_local spir_kernel void @device_global_ids_any_dimension(ptr addrspace(1) nocapture noundef writeonly align 4 %0, ptr addrspace(1) nocapture noundef writeonly align 4 %1, ptr addrspace(1) nocapture noundef writeonly align 4 %2, ptr addrspace(1) nocapture noundef writeonly align 4 %3, ptr addrspace(1) nocapture noundef writeonly align 4 %4, ptr addrspace(1) nocapture noundef writeonly align 4 %5, i32 noundef %6) local_unnamed_addr #0 !kernel_arg_addr_space !6 !kernel_arg_access_qual !7 !kernel_arg_type !8 !kernel_arg_base_type !8 !kernel_arg_type_qual !9 {
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %9 = sext i32 %8 to i64
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %11 = sext i32 %10 to i64
  %12 = shl nsw i64 %9, 2
  %13 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %14 = sext i32 %13 to i64
  %15 = add nsw i64 %12, %14
  %16 = mul nsw i64 %11, 5
  %17 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %18 = sext i32 %17 to i64
  %19 = add nsw i64 %16, %18
  %20 = mul nsw i64 %15, 15
  %21 = add nsw i64 %19, %20
  %22 = icmp ugt i64 %21, 419
  br i1 %22, label %252, label %23

23:                                               ; preds = %7
  %24 = shl nuw nsw i64 %21, 2
  %25 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.z()
  switch i32 %6, label %29 [
    i32 0, label %26
    i32 1, label %27
    i32 2, label %28
  ]

26:                                               ; preds = %23
  br label %29

27:                                               ; preds = %23
  br label %29

28:                                               ; preds = %23
  br label %29

29:                                               ; preds = %23, %26, %27, %28
  %30 = phi i32 [ %25, %28 ], [ %10, %27 ], [ %17, %26 ], [ 0, %23 ]
  %31 = getelementptr inbounds i32, ptr addrspace(1) %0, i64 %24
  store i32 %30, ptr addrspace(1) %31, align 4, !tbaa !10
  switch i32 %6, label %35 [
    i32 -1, label %34
    i32 0, label %33
    i32 1, label %32
  ]

32:                                               ; preds = %29
  br label %35

33:                                               ; preds = %29
  br label %35

34:                                               ; preds = %29
  br label %35

35:                                               ; preds = %34, %33, %32, %29
  %36 = phi i32 [ %25, %32 ], [ %10, %33 ], [ %17, %34 ], [ 0, %29 ]
  %37 = or i64 %24, 1
  %38 = getelementptr inbounds i32, ptr addrspace(1) %0, i64 %37
  store i32 %36, ptr addrspace(1) %38, align 4, !tbaa !10
  switch i32 %6, label %42 [
    i32 -2, label %41
    i32 -1, label %40
    i32 0, label %39
  ]

39:                                               ; preds = %35
  br label %42

40:                                               ; preds = %35
  br label %42

41:                                               ; preds = %35
  br label %42

42:                                               ; preds = %41, %40, %39, %35
  %43 = phi i32 [ %25, %39 ], [ %10, %40 ], [ %17, %41 ], [ 0, %35 ]
  %44 = or i64 %24, 2
  %45 = getelementptr inbounds i32, ptr addrspace(1) %0, i64 %44
  store i32 %43, ptr addrspace(1) %45, align 4, !tbaa !10
  switch i32 %6, label %49 [
    i32 -3, label %48
    i32 -2, label %47
    i32 -1, label %46
  ]

46:                                               ; preds = %42
  br label %49

47:                                               ; preds = %42
  br label %49

48:                                               ; preds = %42
  br label %49

49:                                               ; preds = %48, %47, %46, %42
  %50 = phi i32 [ %25, %46 ], [ %10, %47 ], [ %17, %48 ], [ 0, %42 ]
  %51 = or i64 %24, 3
  %52 = getelementptr inbounds i32, ptr addrspace(1) %0, i64 %51
  store i32 %50, ptr addrspace(1) %52, align 4, !tbaa !10
  %53 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.z()
  %54 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %55 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  switch i32 %6, label %59 [
    i32 0, label %56
    i32 1, label %57
    i32 2, label %58
  ]

56:                                               ; preds = %49
  br label %59

57:                                               ; preds = %49
  br label %59

58:                                               ; preds = %49
  br label %59

59:                                               ; preds = %49, %56, %57, %58
  %60 = phi i32 [ %53, %58 ], [ %54, %57 ], [ %55, %56 ], [ 0, %49 ]
  %61 = getelementptr inbounds i32, ptr addrspace(1) %1, i64 %24
  store i32 %60, ptr addrspace(1) %61, align 4, !tbaa !10
  switch i32 %6, label %65 [
    i32 -1, label %64
    i32 0, label %63
    i32 1, label %62
  ]

62:                                               ; preds = %59
  br label %65

63:                                               ; preds = %59
  br label %65

64:                                               ; preds = %59
  br label %65

65:                                               ; preds = %64, %63, %62, %59
  %66 = phi i32 [ %53, %62 ], [ %54, %63 ], [ %55, %64 ], [ 0, %59 ]
  %67 = getelementptr inbounds i32, ptr addrspace(1) %1, i64 %37
  store i32 %66, ptr addrspace(1) %67, align 4, !tbaa !10
  switch i32 %6, label %71 [
    i32 -2, label %70
    i32 -1, label %69
    i32 0, label %68
  ]

68:                                               ; preds = %65
  br label %71

69:                                               ; preds = %65
  br label %71

70:                                               ; preds = %65
  br label %71

71:                                               ; preds = %70, %69, %68, %65
  %72 = phi i32 [ %53, %68 ], [ %54, %69 ], [ %55, %70 ], [ 0, %65 ]
  %73 = getelementptr inbounds i32, ptr addrspace(1) %1, i64 %44
  store i32 %72, ptr addrspace(1) %73, align 4, !tbaa !10
  switch i32 %6, label %77 [
    i32 -3, label %76
    i32 -2, label %75
    i32 -1, label %74
  ]

74:                                               ; preds = %71
  br label %77

75:                                               ; preds = %71
  br label %77

76:                                               ; preds = %71
  br label %77

77:                                               ; preds = %76, %75, %74, %71
  %78 = phi i32 [ %53, %74 ], [ %54, %75 ], [ %55, %76 ], [ 0, %71 ]
  %79 = getelementptr inbounds i32, ptr addrspace(1) %1, i64 %51
  store i32 %78, ptr addrspace(1) %79, align 4, !tbaa !10
  %80 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
  switch i32 %6, label %84 [
    i32 0, label %81
    i32 1, label %82
    i32 2, label %83
  ]

81:                                               ; preds = %77
  br label %84

82:                                               ; preds = %77
  br label %84

83:                                               ; preds = %77
  br label %84

84:                                               ; preds = %77, %81, %82, %83
  %85 = phi i32 [ %80, %83 ], [ %8, %82 ], [ %13, %81 ], [ 0, %77 ]
  %86 = getelementptr inbounds i32, ptr addrspace(1) %2, i64 %24
  store i32 %85, ptr addrspace(1) %86, align 4, !tbaa !10
  switch i32 %6, label %90 [
    i32 -1, label %89
    i32 0, label %88
    i32 1, label %87
  ]

87:                                               ; preds = %84
  br label %90

88:                                               ; preds = %84
  br label %90

89:                                               ; preds = %84
  br label %90

90:                                               ; preds = %89, %88, %87, %84
  %91 = phi i32 [ %80, %87 ], [ %8, %88 ], [ %13, %89 ], [ 0, %84 ]
  %92 = getelementptr inbounds i32, ptr addrspace(1) %2, i64 %37
  store i32 %91, ptr addrspace(1) %92, align 4, !tbaa !10
  switch i32 %6, label %96 [
    i32 -2, label %95
    i32 -1, label %94
    i32 0, label %93
  ]

93:                                               ; preds = %90
  br label %96

94:                                               ; preds = %90
  br label %96

95:                                               ; preds = %90
  br label %96

96:                                               ; preds = %95, %94, %93, %90
  %97 = phi i32 [ %80, %93 ], [ %8, %94 ], [ %13, %95 ], [ 0, %90 ]
  %98 = getelementptr inbounds i32, ptr addrspace(1) %2, i64 %44
  store i32 %97, ptr addrspace(1) %98, align 4, !tbaa !10
  switch i32 %6, label %102 [
    i32 -3, label %101
    i32 -2, label %100
    i32 -1, label %99
  ]

99:                                               ; preds = %96
  br label %102

100:                                              ; preds = %96
  br label %102

101:                                              ; preds = %96
  br label %102

102:                                              ; preds = %101, %100, %99, %96
  %103 = phi i32 [ %80, %99 ], [ %8, %100 ], [ %13, %101 ], [ 0, %96 ]
  %104 = getelementptr inbounds i32, ptr addrspace(1) %2, i64 %51
  store i32 %103, ptr addrspace(1) %104, align 4, !tbaa !10
  %105 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.z()
  %106 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.y()
  %107 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  switch i32 %6, label %111 [
    i32 0, label %108
    i32 1, label %109
    i32 2, label %110
  ]

108:                                              ; preds = %102
  br label %111

109:                                              ; preds = %102
  br label %111

110:                                              ; preds = %102
  br label %111

111:                                              ; preds = %102, %108, %109, %110
  %112 = phi i32 [ %105, %110 ], [ %106, %109 ], [ %107, %108 ], [ 0, %102 ]
  %113 = getelementptr inbounds i32, ptr addrspace(1) %3, i64 %24
  store i32 %112, ptr addrspace(1) %113, align 4, !tbaa !10
  switch i32 %6, label %117 [
    i32 -1, label %116
    i32 0, label %115
    i32 1, label %114
  ]

114:                                              ; preds = %111
  br label %117

115:                                              ; preds = %111
  br label %117

116:                                              ; preds = %111
  br label %117

117:                                              ; preds = %116, %115, %114, %111
  %118 = phi i32 [ %105, %114 ], [ %106, %115 ], [ %107, %116 ], [ 0, %111 ]
  %119 = getelementptr inbounds i32, ptr addrspace(1) %3, i64 %37
  store i32 %118, ptr addrspace(1) %119, align 4, !tbaa !10
  switch i32 %6, label %123 [
    i32 -2, label %122
    i32 -1, label %121
    i32 0, label %120
  ]

120:                                              ; preds = %117
  br label %123

121:                                              ; preds = %117
  br label %123

122:                                              ; preds = %117
  br label %123

123:                                              ; preds = %122, %121, %120, %117
  %124 = phi i32 [ %105, %120 ], [ %106, %121 ], [ %107, %122 ], [ 0, %117 ]
  %125 = getelementptr inbounds i32, ptr addrspace(1) %3, i64 %44
  store i32 %124, ptr addrspace(1) %125, align 4, !tbaa !10
  switch i32 %6, label %129 [
    i32 -3, label %128
    i32 -2, label %127
    i32 -1, label %126
  ]

126:                                              ; preds = %123
  br label %129

127:                                              ; preds = %123
  br label %129

128:                                              ; preds = %123
  br label %129

129:                                              ; preds = %128, %127, %126, %123
  %130 = phi i32 [ %105, %126 ], [ %106, %127 ], [ %107, %128 ], [ 0, %123 ]
  %131 = getelementptr inbounds i32, ptr addrspace(1) %3, i64 %51
  store i32 %130, ptr addrspace(1) %131, align 4, !tbaa !10
  switch i32 %6, label %135 [
    i32 0, label %132
    i32 1, label %133
    i32 2, label %134
  ]

132:                                              ; preds = %129
  br label %135

133:                                              ; preds = %129
  br label %135

134:                                              ; preds = %129
  br label %135

135:                                              ; preds = %134, %133, %132, %129
  %136 = phi i32 [ %105, %134 ], [ %106, %133 ], [ %107, %132 ], [ 0, %129 ]
  switch i32 %6, label %140 [
    i32 0, label %137
    i32 1, label %138
    i32 2, label %139
  ]

137:                                              ; preds = %135
  br label %140

138:                                              ; preds = %135
  br label %140

139:                                              ; preds = %135
  br label %140

140:                                              ; preds = %135, %137, %138, %139
  %141 = phi i32 [ %53, %139 ], [ %54, %138 ], [ %55, %137 ], [ 0, %135 ]
  %142 = mul i32 %141, %136
  %143 = getelementptr inbounds i32, ptr addrspace(1) %4, i64 %24
  store i32 %142, ptr addrspace(1) %143, align 4, !tbaa !10
  switch i32 %6, label %147 [
    i32 -1, label %146
    i32 0, label %145
    i32 1, label %144
  ]

144:                                              ; preds = %140
  br label %147

145:                                              ; preds = %140
  br label %147

146:                                              ; preds = %140
  br label %147

147:                                              ; preds = %146, %145, %144, %140
  %148 = phi i32 [ %105, %144 ], [ %106, %145 ], [ %107, %146 ], [ 0, %140 ]
  switch i32 %6, label %152 [
    i32 -1, label %151
    i32 0, label %150
    i32 1, label %149
  ]

149:                                              ; preds = %147
  br label %152

150:                                              ; preds = %147
  br label %152

151:                                              ; preds = %147
  br label %152

152:                                              ; preds = %151, %150, %149, %147
  %153 = phi i32 [ %53, %149 ], [ %54, %150 ], [ %55, %151 ], [ 0, %147 ]
  %154 = mul i32 %153, %148
  %155 = getelementptr inbounds i32, ptr addrspace(1) %4, i64 %37
  store i32 %154, ptr addrspace(1) %155, align 4, !tbaa !10
  switch i32 %6, label %159 [
    i32 -2, label %158
    i32 -1, label %157
    i32 0, label %156
  ]

156:                                              ; preds = %152
  br label %159

157:                                              ; preds = %152
  br label %159

158:                                              ; preds = %152
  br label %159

159:                                              ; preds = %158, %157, %156, %152
  %160 = phi i32 [ %105, %156 ], [ %106, %157 ], [ %107, %158 ], [ 0, %152 ]
  switch i32 %6, label %164 [
    i32 -2, label %163
    i32 -1, label %162
    i32 0, label %161
  ]

161:                                              ; preds = %159
  br label %164

162:                                              ; preds = %159
  br label %164

163:                                              ; preds = %159
  br label %164

164:                                              ; preds = %163, %162, %161, %159
  %165 = phi i32 [ %53, %161 ], [ %54, %162 ], [ %55, %163 ], [ 0, %159 ]
  %166 = mul i32 %165, %160
  %167 = getelementptr inbounds i32, ptr addrspace(1) %4, i64 %44
  store i32 %166, ptr addrspace(1) %167, align 4, !tbaa !10
  switch i32 %6, label %171 [
    i32 -3, label %170
    i32 -2, label %169
    i32 -1, label %168
  ]

168:                                              ; preds = %164
  br label %171

169:                                              ; preds = %164
  br label %171

170:                                              ; preds = %164
  br label %171

171:                                              ; preds = %170, %169, %168, %164
  %172 = phi i32 [ %105, %168 ], [ %106, %169 ], [ %107, %170 ], [ 0, %164 ]
  switch i32 %6, label %176 [
    i32 -3, label %175
    i32 -2, label %174
    i32 -1, label %173
  ]

173:                                              ; preds = %171
  br label %176

174:                                              ; preds = %171
  br label %176

175:                                              ; preds = %171
  br label %176

176:                                              ; preds = %175, %174, %173, %171
  %177 = phi i32 [ %53, %173 ], [ %54, %174 ], [ %55, %175 ], [ 0, %171 ]
  %178 = mul i32 %177, %172
  %179 = getelementptr inbounds i32, ptr addrspace(1) %4, i64 %51
  store i32 %178, ptr addrspace(1) %179, align 4, !tbaa !10
  switch i32 %6, label %183 [
    i32 0, label %180
    i32 1, label %181
    i32 2, label %182
  ]

180:                                              ; preds = %176
  br label %183

181:                                              ; preds = %176
  br label %183

182:                                              ; preds = %176
  br label %183

183:                                              ; preds = %182, %181, %180, %176
  %184 = phi i32 [ %80, %182 ], [ %8, %181 ], [ %13, %180 ], [ 0, %176 ]
  switch i32 %6, label %188 [
    i32 0, label %185
    i32 1, label %186
    i32 2, label %187
  ]

185:                                              ; preds = %183
  br label %188

186:                                              ; preds = %183
  br label %188

187:                                              ; preds = %183
  br label %188

188:                                              ; preds = %187, %186, %185, %183
  %189 = phi i32 [ %53, %187 ], [ %54, %186 ], [ %55, %185 ], [ 0, %183 ]
  switch i32 %6, label %193 [
    i32 0, label %190
    i32 1, label %191
    i32 2, label %192
  ]

190:                                              ; preds = %188
  br label %193

191:                                              ; preds = %188
  br label %193

192:                                              ; preds = %188
  br label %193

193:                                              ; preds = %188, %190, %191, %192
  %194 = phi i32 [ %25, %192 ], [ %10, %191 ], [ %17, %190 ], [ 0, %188 ]
  %195 = mul i32 %189, %184
  %196 = add i32 %194, %195
  %197 = getelementptr inbounds i32, ptr addrspace(1) %5, i64 %24
  store i32 %196, ptr addrspace(1) %197, align 4, !tbaa !10
  switch i32 %6, label %201 [
    i32 -1, label %200
    i32 0, label %199
    i32 1, label %198
  ]

198:                                              ; preds = %193
  br label %201

199:                                              ; preds = %193
  br label %201

200:                                              ; preds = %193
  br label %201

201:                                              ; preds = %200, %199, %198, %193
  %202 = phi i32 [ %80, %198 ], [ %8, %199 ], [ %13, %200 ], [ 0, %193 ]
  switch i32 %6, label %206 [
    i32 -1, label %205
    i32 0, label %204
    i32 1, label %203
  ]

203:                                              ; preds = %201
  br label %206

204:                                              ; preds = %201
  br label %206

205:                                              ; preds = %201
  br label %206

206:                                              ; preds = %205, %204, %203, %201
  %207 = phi i32 [ %53, %203 ], [ %54, %204 ], [ %55, %205 ], [ 0, %201 ]
  switch i32 %6, label %211 [
    i32 -1, label %210
    i32 0, label %209
    i32 1, label %208
  ]

208:                                              ; preds = %206
  br label %211

209:                                              ; preds = %206
  br label %211

210:                                              ; preds = %206
  br label %211

211:                                              ; preds = %210, %209, %208, %206
  %212 = phi i32 [ %25, %208 ], [ %10, %209 ], [ %17, %210 ], [ 0, %206 ]
  %213 = mul i32 %207, %202
  %214 = add i32 %212, %213
  %215 = getelementptr inbounds i32, ptr addrspace(1) %5, i64 %37
  store i32 %214, ptr addrspace(1) %215, align 4, !tbaa !10
  switch i32 %6, label %219 [
    i32 -2, label %218
    i32 -1, label %217
    i32 0, label %216
  ]

216:                                              ; preds = %211
  br label %219

217:                                              ; preds = %211
  br label %219

218:                                              ; preds = %211
  br label %219

219:                                              ; preds = %218, %217, %216, %211
  %220 = phi i32 [ %80, %216 ], [ %8, %217 ], [ %13, %218 ], [ 0, %211 ]
  switch i32 %6, label %224 [
    i32 -2, label %223
    i32 -1, label %222
    i32 0, label %221
  ]

221:                                              ; preds = %219
  br label %224

222:                                              ; preds = %219
  br label %224

223:                                              ; preds = %219
  br label %224

224:                                              ; preds = %223, %222, %221, %219
  %225 = phi i32 [ %53, %221 ], [ %54, %222 ], [ %55, %223 ], [ 0, %219 ]
  switch i32 %6, label %229 [
    i32 -2, label %228
    i32 -1, label %227
    i32 0, label %226
  ]

226:                                              ; preds = %224
  br label %229

227:                                              ; preds = %224
  br label %229

228:                                              ; preds = %224
  br label %229

229:                                              ; preds = %228, %227, %226, %224
  %230 = phi i32 [ %25, %226 ], [ %10, %227 ], [ %17, %228 ], [ 0, %224 ]
  %231 = mul i32 %225, %220
  %232 = add i32 %230, %231
  %233 = getelementptr inbounds i32, ptr addrspace(1) %5, i64 %44
  store i32 %232, ptr addrspace(1) %233, align 4, !tbaa !10
  switch i32 %6, label %237 [
    i32 -3, label %236
    i32 -2, label %235
    i32 -1, label %234
  ]

234:                                              ; preds = %229
  br label %237

235:                                              ; preds = %229
  br label %237

236:                                              ; preds = %229
  br label %237

237:                                              ; preds = %236, %235, %234, %229
  %238 = phi i32 [ %80, %234 ], [ %8, %235 ], [ %13, %236 ], [ 0, %229 ]
  switch i32 %6, label %242 [
    i32 -3, label %241
    i32 -2, label %240
    i32 -1, label %239
  ]

239:                                              ; preds = %237
  br label %242

240:                                              ; preds = %237
  br label %242

241:                                              ; preds = %237
  br label %242

242:                                              ; preds = %241, %240, %239, %237
  %243 = phi i32 [ %53, %239 ], [ %54, %240 ], [ %55, %241 ], [ 0, %237 ]
  switch i32 %6, label %247 [
    i32 -3, label %246
    i32 -2, label %245
    i32 -1, label %244
  ]

244:                                              ; preds = %242
  br label %247

245:                                              ; preds = %242
  br label %247

246:                                              ; preds = %242
  br label %247

247:                                              ; preds = %246, %245, %244, %242
  %248 = phi i32 [ %25, %244 ], [ %10, %245 ], [ %17, %246 ], [ 0, %242 ]
  %249 = mul i32 %243, %238
  %250 = add i32 %248, %249
  %251 = getelementptr inbounds i32, ptr addrspace(1) %5, i64 %51
  store i32 %250, ptr addrspace(1) %251, align 4, !tbaa !10
  br label %252

252:                                              ; preds = %247, %7
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.z() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.z() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.z() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.nctaid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.nctaid.z() #1

attributes #0 = { nofree noinline norecurse nosync nounwind memory(argmem: write) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx78,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2}
!opencl.ocl.version = !{!3}
!llvm.ident = !{!4, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5}

!0 = !{ptr @device_global_ids_any_dimension, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{i32 1, i32 2}
!4 = !{!"Ubuntu clang version 16.0.6 (23ubuntu4)"}
!5 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!6 = !{i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 0}
!7 = !{!"none", !"none", !"none", !"none", !"none", !"none", !"none"}
!8 = !{!"uint*", !"uint*", !"uint*", !"uint*", !"uint*", !"uint*", !"uint"}
!9 = !{!"", !"", !"", !"", !"", !"", !""}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
