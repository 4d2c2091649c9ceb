/* AVX2 with FMA. scalar.h says what each operation means. */
#ifndef HEXHIT_ISA_AVX2_H
#define HEXHIT_ISA_AVX2_H

enum { F32_LANES = 8, F64_LANES = 4 };
#define ISA_FUSES true
#define ISA_STREAMS
#define TO_NEAREST (_MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC)

typedef __m256 f32_vector;
typedef __m256d f64_vector;
typedef __m256i i32_vector;
typedef __m256 f32_mask;
typedef __m256d f64_mask;

// clang-format off
static ALWAYS_INLINE f32_vector f32_load(const float *from) { return _mm256_loadu_ps(from); }
static ALWAYS_INLINE f64_vector f32_load_as_f64(const float *from) { return _mm256_cvtps_pd(_mm_loadu_ps(from)); }
static ALWAYS_INLINE f32_vector f32_splat(float value) { return _mm256_set1_ps(value); }
static ALWAYS_INLINE f32_vector f32_fma(f32_vector a, f32_vector b, f32_vector c) { return _mm256_fmadd_ps(a, b, c); }
static ALWAYS_INLINE f32_vector f32_round(f32_vector a) { return _mm256_round_ps(a, TO_NEAREST); }
static ALWAYS_INLINE f32_vector f32_residual(f32_vector a) { return _mm256_sub_ps(a, f32_round(a)); }
static ALWAYS_INLINE f32_vector f32_abs(f32_vector a) { return _mm256_andnot_ps(f32_splat(-0.0F), a); }
static ALWAYS_INLINE f32_vector f32_clamp_to_unit(f32_vector a) { return _mm256_min_ps(_mm256_max_ps(a, f32_splat(0)), f32_splat(1)); }
static ALWAYS_INLINE f32_vector f32_max_or_nan(f32_vector a, f32_vector b) { return (__m256)_mm256_max_epu32((__m256i)a, (__m256i)b); }
static ALWAYS_INLINE f32_vector f32_max_abs(f32_vector a, f32_vector b) { return f32_max_or_nan(f32_abs(a), f32_abs(b)); }
static ALWAYS_INLINE f32_vector f32_copysign_either(f32_vector a, f32_vector b, f32_vector c) { return _mm256_or_ps(f32_abs(a), _mm256_and_ps(f32_splat(-0.0F), _mm256_or_ps(b, c))); }
static ALWAYS_INLINE f32_mask f32_less(f32_vector a, f32_vector b) { return _mm256_cmp_ps(a, b, _CMP_LT_OQ); }
static ALWAYS_INLINE f32_mask f32_at_most(f32_vector a, f32_vector b) { return _mm256_cmp_ps(a, b, _CMP_LE_OQ); }
static ALWAYS_INLINE f32_mask f32_mask_and(f32_mask a, f32_mask b) { return _mm256_and_ps(a, b); }
static ALWAYS_INLINE unsigned f32_mask_bits(f32_mask mask) { return (unsigned)_mm256_movemask_ps(mask); }
static ALWAYS_INLINE i32_vector f32_to_i32(f32_vector a) { return _mm256_cvtps_epi32(a); }

static ALWAYS_INLINE f64_vector f64_load(const double *from) { return _mm256_loadu_pd(from); }
static ALWAYS_INLINE f64_vector f64_load_as_f64(const double *from) { return f64_load(from); }
static ALWAYS_INLINE f64_vector f64_splat(double value) { return _mm256_set1_pd(value); }
static ALWAYS_INLINE f64_vector f64_fma(f64_vector a, f64_vector b, f64_vector c) { return _mm256_fmadd_pd(a, b, c); }
static ALWAYS_INLINE f64_vector f64_round(f64_vector a) { return _mm256_round_pd(a, TO_NEAREST); }
static ALWAYS_INLINE f64_vector f64_residual(f64_vector a) { return _mm256_sub_pd(a, f64_round(a)); }
static ALWAYS_INLINE f64_vector f64_abs(f64_vector a) { return _mm256_andnot_pd(f64_splat(-0.0), a); }
static ALWAYS_INLINE f64_vector f64_clamp_to_unit(f64_vector a) { return _mm256_min_pd(_mm256_max_pd(a, f64_splat(0)), f64_splat(1)); }
/* There is no 64-bit maximum. That of each half can only err upwards, in the low 32 bits. */
static ALWAYS_INLINE f64_vector f64_max_or_nan(f64_vector a, f64_vector b) { return (__m256d)_mm256_max_epu32((__m256i)a, (__m256i)b); }
static ALWAYS_INLINE f64_vector f64_max_abs(f64_vector a, f64_vector b) { return _mm256_max_pd(f64_abs(a), f64_abs(b)); }
static ALWAYS_INLINE f64_vector f64_copysign_either(f64_vector a, f64_vector b, f64_vector c) { return _mm256_or_pd(f64_abs(a), _mm256_and_pd(f64_splat(-0.0), _mm256_or_pd(b, c))); }
static ALWAYS_INLINE f64_vector f64_keep(f64_mask mask, f64_vector a) { return _mm256_and_pd(mask, a); }
static ALWAYS_INLINE f64_mask f64_less(f64_vector a, f64_vector b) { return _mm256_cmp_pd(a, b, _CMP_LT_OQ); }
static ALWAYS_INLINE f64_mask f64_at_most(f64_vector a, f64_vector b) { return _mm256_cmp_pd(a, b, _CMP_LE_OQ); }
static ALWAYS_INLINE f64_mask f64_equal(f64_vector a, f64_vector b) { return _mm256_cmp_pd(a, b, _CMP_EQ_OQ); }
static ALWAYS_INLINE f64_mask f64_mask_and(f64_mask a, f64_mask b) { return _mm256_and_pd(a, b); }
static ALWAYS_INLINE unsigned f64_mask_bits(f64_mask mask) { return (unsigned)_mm256_movemask_pd(mask); }
static ALWAYS_INLINE i32_vector f64_to_i32(f64_vector a) { return _mm256_castsi128_si256(_mm256_cvtpd_epi32(a)); }

static ALWAYS_INLINE i32_vector i32_splat(int32_t value) { return _mm256_set1_epi32(value); }
static ALWAYS_INLINE i32_vector i32_add(i32_vector a, i32_vector b) { return _mm256_add_epi32(a, b); }
static ALWAYS_INLINE bool i32_is_zero(i32_vector a) { return _mm256_testz_si256(a, a); }
static ALWAYS_INLINE i32_vector i32_halve(i32_vector a) { return _mm256_srai_epi32(a, 1); }
static ALWAYS_INLINE void f32_store_i32(int32_t *to, i32_vector a) { _mm256_storeu_si256((void *)to, a); }
static ALWAYS_INLINE void f64_store_i32(int32_t *to, i32_vector a) { _mm_storeu_si128((void *)to, _mm256_castsi256_si128(a)); }
static ALWAYS_INLINE void f32_stream_i32(int32_t *to, i32_vector a) { _mm256_stream_si256((void *)to, a); }
static ALWAYS_INLINE void f64_stream_i32(int32_t *to, i32_vector a) { _mm_stream_si128((void *)to, _mm256_castsi256_si128(a)); }
static ALWAYS_INLINE void finish_streams(void) { _mm_sfence(); }
// clang-format on

/* A byte for each 32 bits of four masks. */
static ALWAYS_INLINE __m256i pack_masks(__m256i a, __m256i b, __m256i c, __m256i d) {
    __m256i bytes = _mm256_packs_epi16(_mm256_packs_epi32(a, b), _mm256_packs_epi32(c, d));
    /* Packing works within each 128-bit half, which leaves the groups of four interleaved. */
    return _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
}

static ALWAYS_INLINE void f32_store_flags(uint8_t *to, const f32_mask masks[4]) {
    __m256i bytes =
        pack_masks((__m256i)masks[0], (__m256i)masks[1], (__m256i)masks[2], (__m256i)masks[3]);
    _mm256_storeu_si256((void *)to, _mm256_abs_epi8(bytes));
}

static ALWAYS_INLINE void f64_store_flags(uint8_t *to, const f64_mask masks[4]) {
    __m256i twice =
        pack_masks((__m256i)masks[0], (__m256i)masks[1], (__m256i)masks[2], (__m256i)masks[3]);
    __m128i bytes =
        _mm_packs_epi16(_mm256_castsi256_si128(twice), _mm256_extracti128_si256(twice, 1));
    _mm_storeu_si128((void *)to, _mm_abs_epi8(bytes));
}

#endif
