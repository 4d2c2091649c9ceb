/* AVX-512 F, DQ and BW. scalar.h says what each operation means. */
#ifndef HEXHIT_ISA_AVX512_H
#define HEXHIT_ISA_AVX512_H

enum { F32_LANES = 16, F64_LANES = 8 };
#define ISA_FUSES true
#define ISA_STREAMS
#define ISA_COMPRESSES
#define TO_NEAREST (_MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC)

enum {
    RANGE_MAX_ABS = 0x0B, /* vrange: the greater magnitude, with its sign cleared */
    BIT_SELECT = 0xD8     /* vpternlog(a, b, c): c ? b : a */
};

typedef __m512 f32_vector;
typedef __m512d f64_vector;
typedef __m512i i32_vector;
typedef __mmask16 f32_mask;
typedef __mmask8 f64_mask;

// clang-format off
/* Without optimisation, gcc's intrinsics for these are macros that pass a mask as a signed number. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-conversion"
static ALWAYS_INLINE f32_vector f32_round(f32_vector a) { return _mm512_roundscale_ps(a, TO_NEAREST); }
static ALWAYS_INLINE f32_vector f32_max_abs(f32_vector a, f32_vector b) { return _mm512_range_ps(a, b, RANGE_MAX_ABS); }
static ALWAYS_INLINE f64_vector f64_round(f64_vector a) { return _mm512_roundscale_pd(a, TO_NEAREST); }
static ALWAYS_INLINE f64_vector f64_max_abs(f64_vector a, f64_vector b) { return _mm512_range_pd(a, b, RANGE_MAX_ABS); }
#pragma GCC diagnostic pop

static ALWAYS_INLINE f32_vector f32_load(const float *from) { return _mm512_loadu_ps(from); }
static ALWAYS_INLINE f64_vector f32_load_as_f64(const float *from) { return _mm512_cvtps_pd(_mm256_loadu_ps(from)); }
static ALWAYS_INLINE f32_vector f32_splat(float value) { return _mm512_set1_ps(value); }
static ALWAYS_INLINE f32_vector f32_fma(f32_vector a, f32_vector b, f32_vector c) { return _mm512_fmadd_ps(a, b, c); }
static ALWAYS_INLINE f32_vector f32_residual(f32_vector a) { return _mm512_reduce_ps(a, TO_NEAREST); }
static ALWAYS_INLINE f32_vector f32_abs(f32_vector a) { return _mm512_abs_ps(a); }
static ALWAYS_INLINE f32_vector f32_clamp_to_unit(f32_vector a) { return _mm512_min_ps(_mm512_max_ps(a, f32_splat(0)), f32_splat(1)); }
static ALWAYS_INLINE f32_vector f32_max_or_nan(f32_vector a, f32_vector b) { return (__m512)_mm512_max_epu32((__m512i)a, (__m512i)b); }
static ALWAYS_INLINE f32_vector f32_copysign_either(f32_vector a, f32_vector b, f32_vector c) { return (__m512)_mm512_ternarylogic_epi32((__m512i)a, (__m512i)_mm512_or_ps(b, c), _mm512_set1_epi32(INT32_MIN), BIT_SELECT); }
static ALWAYS_INLINE f32_mask f32_less(f32_vector a, f32_vector b) { return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ); }
static ALWAYS_INLINE f32_mask f32_at_most(f32_vector a, f32_vector b) { return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ); }
static ALWAYS_INLINE f32_mask f32_mask_and(f32_mask a, f32_mask b) { return _kand_mask16(a, b); }
static ALWAYS_INLINE unsigned f32_mask_bits(f32_mask mask) { return mask; }
static ALWAYS_INLINE i32_vector f32_to_i32(f32_vector a) { return _mm512_cvtps_epi32(a); }

static ALWAYS_INLINE f64_vector f64_load(const double *from) { return _mm512_loadu_pd(from); }
static ALWAYS_INLINE f64_vector f64_load_as_f64(const double *from) { return f64_load(from); }
static ALWAYS_INLINE f64_vector f64_splat(double value) { return _mm512_set1_pd(value); }
static ALWAYS_INLINE f64_vector f64_fma(f64_vector a, f64_vector b, f64_vector c) { return _mm512_fmadd_pd(a, b, c); }
static ALWAYS_INLINE f64_vector f64_residual(f64_vector a) { return _mm512_reduce_pd(a, TO_NEAREST); }
static ALWAYS_INLINE f64_vector f64_abs(f64_vector a) { return _mm512_abs_pd(a); }
static ALWAYS_INLINE f64_vector f64_clamp_to_unit(f64_vector a) { return _mm512_min_pd(_mm512_max_pd(a, f64_splat(0)), f64_splat(1)); }
static ALWAYS_INLINE f64_vector f64_max_or_nan(f64_vector a, f64_vector b) { return (__m512d)_mm512_max_epu64((__m512i)a, (__m512i)b); }
static ALWAYS_INLINE f64_vector f64_copysign_either(f64_vector a, f64_vector b, f64_vector c) { return (__m512d)_mm512_ternarylogic_epi64((__m512i)a, (__m512i)_mm512_or_pd(b, c), _mm512_set1_epi64(INT64_MIN), BIT_SELECT); }
static ALWAYS_INLINE f64_vector f64_keep(f64_mask mask, f64_vector a) { return _mm512_maskz_mov_pd(mask, a); }
static ALWAYS_INLINE f64_mask f64_less(f64_vector a, f64_vector b) { return _mm512_cmp_pd_mask(a, b, _CMP_LT_OQ); }
static ALWAYS_INLINE f64_mask f64_at_most(f64_vector a, f64_vector b) { return _mm512_cmp_pd_mask(a, b, _CMP_LE_OQ); }
static ALWAYS_INLINE f64_mask f64_equal(f64_vector a, f64_vector b) { return _mm512_cmp_pd_mask(a, b, _CMP_EQ_OQ); }
static ALWAYS_INLINE f64_mask f64_mask_and(f64_mask a, f64_mask b) { return _kand_mask8(a, b); }
static ALWAYS_INLINE unsigned f64_mask_bits(f64_mask mask) { return mask; }
static ALWAYS_INLINE i32_vector f64_to_i32(f64_vector a) { return _mm512_castsi256_si512(_mm512_cvtpd_epi32(a)); }

static ALWAYS_INLINE i32_vector i32_splat(int32_t value) { return _mm512_set1_epi32(value); }
static ALWAYS_INLINE i32_vector i32_add(i32_vector a, i32_vector b) { return _mm512_add_epi32(a, b); }
static ALWAYS_INLINE bool i32_is_zero(i32_vector a) { return _mm512_test_epi32_mask(a, a) == 0; }
static ALWAYS_INLINE i32_vector i32_halve(i32_vector a) { return _mm512_srai_epi32(a, 1); }
static ALWAYS_INLINE void f32_store_i32(int32_t *to, i32_vector a) { _mm512_storeu_si512(to, a); }
static ALWAYS_INLINE void f64_store_i32(int32_t *to, i32_vector a) { _mm256_storeu_si256((void *)to, _mm512_castsi512_si256(a)); }
static ALWAYS_INLINE void f32_stream_i32(int32_t *to, i32_vector a) { _mm512_stream_si512((void *)to, a); }
static ALWAYS_INLINE void f64_stream_i32(int32_t *to, i32_vector a) { _mm256_stream_si256((void *)to, _mm512_castsi512_si256(a)); }
static ALWAYS_INLINE void finish_streams(void) { _mm_sfence(); }
// clang-format on

static ALWAYS_INLINE void f32_store_flags(uint8_t *to, const f32_mask masks[4]) {
    __mmask64 all =
        _mm512_kunpackd(_mm512_kunpackw(masks[3], masks[2]), _mm512_kunpackw(masks[1], masks[0]));
    _mm512_storeu_si512(to, _mm512_maskz_mov_epi8(all, _mm512_set1_epi8(1)));
}

static ALWAYS_INLINE void f64_store_flags(uint8_t *to, const f64_mask masks[4]) {
    __mmask32 all =
        _mm512_kunpackw(_mm512_kunpackb(masks[3], masks[2]), _mm512_kunpackb(masks[1], masks[0]));
    __m512i bytes = _mm512_maskz_mov_epi8(all, _mm512_set1_epi8(1));
    _mm256_storeu_si256((void *)to, _mm512_castsi512_si256(bytes));
}

/* Writes first + j for each set lane j, then spare slots up to F32_LANES. Returns the count.
 * It compresses in a register, since compressing to memory is very slow on Zen 4. */
static ALWAYS_INLINE size_t store_set_lanes(uint32_t *to, size_t first, f32_mask mask) {
    const __m512i lanes = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    __m512i indices = i32_add(lanes, i32_splat((int32_t)first));
    _mm512_storeu_si512(to, _mm512_mask_compress_epi32(indices, mask, indices));
    return (size_t)__builtin_popcount(mask);
}

#endif
