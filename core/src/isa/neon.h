/* NEON on AArch64. scalar.h says what each operation means. */
#ifndef HEXHIT_ISA_NEON_H
#define HEXHIT_ISA_NEON_H

#include <arm_neon.h>
#include <string.h>

enum { F32_LANES = 4, F64_LANES = 2 };
#define ISA_FUSES true

typedef float32x4_t f32_vector;
typedef float64x2_t f64_vector;
typedef int32x4_t i32_vector;
typedef uint32x4_t f32_mask;
typedef uint64x2_t f64_mask;

// clang-format off
static ALWAYS_INLINE f32_vector f32_load(const float *from) { return vld1q_f32(from); }
static ALWAYS_INLINE f64_vector f32_load_as_f64(const float *from) { return vcvt_f64_f32(vld1_f32(from)); }
static ALWAYS_INLINE f32_vector f32_splat(float value) { return vdupq_n_f32(value); }
static ALWAYS_INLINE f32_vector f32_fma(f32_vector a, f32_vector b, f32_vector c) { return vfmaq_f32(c, a, b); }
static ALWAYS_INLINE f32_vector f32_round(f32_vector a) { return vrndnq_f32(a); }
static ALWAYS_INLINE f32_vector f32_residual(f32_vector a) { return vsubq_f32(a, f32_round(a)); }
static ALWAYS_INLINE f32_vector f32_abs(f32_vector a) { return vabsq_f32(a); }
static ALWAYS_INLINE f32_vector f32_clamp_to_unit(f32_vector a) { return vminq_f32(vmaxnmq_f32(a, f32_splat(0)), f32_splat(1)); }
static ALWAYS_INLINE f32_vector f32_max_or_nan(f32_vector a, f32_vector b) { return vmaxq_f32(a, b); }
static ALWAYS_INLINE f32_vector f32_max_abs(f32_vector a, f32_vector b) { return vmaxq_f32(f32_abs(a), f32_abs(b)); }
static ALWAYS_INLINE f32_vector f32_copysign_either(f32_vector a, f32_vector b, f32_vector c) { return vbslq_f32(vdupq_n_u32(INT32_MAX), a, (f32_vector)vorrq_u32((f32_mask)b, (f32_mask)c)); }
static ALWAYS_INLINE f32_mask f32_less(f32_vector a, f32_vector b) { return vcltq_f32(a, b); }
static ALWAYS_INLINE f32_mask f32_at_most(f32_vector a, f32_vector b) { return vcleq_f32(a, b); }
static ALWAYS_INLINE f32_mask f32_mask_and(f32_mask a, f32_mask b) { return vandq_u32(a, b); }
static ALWAYS_INLINE unsigned f32_mask_bits(f32_mask mask) { return vaddvq_u32(vandq_u32(mask, (f32_mask){1, 2, 4, 8})); }
static ALWAYS_INLINE i32_vector f32_to_i32(f32_vector a) { return vcvtnq_s32_f32(a); }

static ALWAYS_INLINE f64_vector f64_load(const double *from) { return vld1q_f64(from); }
static ALWAYS_INLINE f64_vector f64_load_as_f64(const double *from) { return f64_load(from); }
static ALWAYS_INLINE f64_vector f64_splat(double value) { return vdupq_n_f64(value); }
static ALWAYS_INLINE f64_vector f64_fma(f64_vector a, f64_vector b, f64_vector c) { return vfmaq_f64(c, a, b); }
static ALWAYS_INLINE f64_vector f64_round(f64_vector a) { return vrndnq_f64(a); }
static ALWAYS_INLINE f64_vector f64_residual(f64_vector a) { return vsubq_f64(a, f64_round(a)); }
static ALWAYS_INLINE f64_vector f64_abs(f64_vector a) { return vabsq_f64(a); }
static ALWAYS_INLINE f64_vector f64_clamp_to_unit(f64_vector a) { return vminq_f64(vmaxnmq_f64(a, f64_splat(0)), f64_splat(1)); }
static ALWAYS_INLINE f64_vector f64_max_or_nan(f64_vector a, f64_vector b) { return vmaxq_f64(a, b); }
static ALWAYS_INLINE f64_vector f64_max_abs(f64_vector a, f64_vector b) { return vmaxq_f64(f64_abs(a), f64_abs(b)); }
static ALWAYS_INLINE f64_vector f64_copysign_either(f64_vector a, f64_vector b, f64_vector c) { return vbslq_f64(vdupq_n_u64(INT64_MAX), a, (f64_vector)vorrq_u64((f64_mask)b, (f64_mask)c)); }
static ALWAYS_INLINE f64_vector f64_keep(f64_mask mask, f64_vector a) { return (f64_vector)vandq_u64(mask, (f64_mask)a); }
static ALWAYS_INLINE f64_mask f64_less(f64_vector a, f64_vector b) { return vcltq_f64(a, b); }
static ALWAYS_INLINE f64_mask f64_at_most(f64_vector a, f64_vector b) { return vcleq_f64(a, b); }
static ALWAYS_INLINE f64_mask f64_equal(f64_vector a, f64_vector b) { return vceqq_f64(a, b); }
static ALWAYS_INLINE f64_mask f64_mask_and(f64_mask a, f64_mask b) { return vandq_u64(a, b); }
static ALWAYS_INLINE unsigned f64_mask_bits(f64_mask mask) { return (unsigned)vaddvq_u64(vandq_u64(mask, (f64_mask){1, 2})); }
static ALWAYS_INLINE i32_vector f64_to_i32(f64_vector a) { return vcombine_s32(vmovn_s64(vcvtnq_s64_f64(a)), vdup_n_s32(0)); }

static ALWAYS_INLINE i32_vector i32_splat(int32_t value) { return vdupq_n_s32(value); }
/* Unsigned, because gcc's signed intrinsic is a C sum, and must not overflow. */
static ALWAYS_INLINE i32_vector i32_add(i32_vector a, i32_vector b) { return (i32_vector)vaddq_u32((uint32x4_t)a, (uint32x4_t)b); }
static ALWAYS_INLINE bool i32_is_zero(i32_vector a) { return vmaxvq_u32((uint32x4_t)a) == 0; }
static ALWAYS_INLINE i32_vector i32_halve(i32_vector a) { return vshrq_n_s32(a, 1); }
static ALWAYS_INLINE void f32_store_i32(int32_t *to, i32_vector a) { vst1q_s32(to, a); }
static ALWAYS_INLINE void f64_store_i32(int32_t *to, i32_vector a) { vst1_s32(to, vget_low_s32(a)); }
// clang-format on

static ALWAYS_INLINE void f32_store_flags(uint8_t *to, const f32_mask masks[4]) {
    uint16x8_t low = vcombine_u16(vmovn_u32(masks[0]), vmovn_u32(masks[1]));
    uint16x8_t high = vcombine_u16(vmovn_u32(masks[2]), vmovn_u32(masks[3]));
    vst1q_u8(to, vshrq_n_u8(vcombine_u8(vmovn_u16(low), vmovn_u16(high)), 7));
}

static ALWAYS_INLINE void f64_store_flags(uint8_t *to, const f64_mask masks[4]) {
    uint32x4_t low = vcombine_u32(vmovn_u64(masks[0]), vmovn_u64(masks[1]));
    uint32x4_t high = vcombine_u32(vmovn_u64(masks[2]), vmovn_u64(masks[3]));
    vst1_u8(to, vshr_n_u8(vmovn_u16(vcombine_u16(vmovn_u32(low), vmovn_u32(high))), 7));
}

#endif
