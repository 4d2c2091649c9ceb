/* SSE2, which every x86-64 CPU has. scalar.h says what each operation means. */
#ifndef HEXHIT_ISA_SSE2_H
#define HEXHIT_ISA_SSE2_H

#include <emmintrin.h>
#include <string.h>

enum { F32_LANES = 4, F64_LANES = 2 };
#define ISA_FUSES false
#define ISA_STREAMS
#define EVEN_LANES _MM_SHUFFLE(2, 0, 2, 0)

typedef __m128 f32_vector;
typedef __m128d f64_vector;
typedef __m128i i32_vector;
typedef __m128 f32_mask;
typedef __m128d f64_mask;

// clang-format off
static ALWAYS_INLINE f32_vector f32_load(const float *from) { return _mm_loadu_ps(from); }
static ALWAYS_INLINE f64_vector f32_load_as_f64(const float *from) { return _mm_cvtps_pd(_mm_setr_ps(from[0], from[1], 0, 0)); }
static ALWAYS_INLINE f32_vector f32_splat(float value) { return _mm_set1_ps(value); }
static ALWAYS_INLINE f32_vector f32_fma(f32_vector a, f32_vector b, f32_vector c) { return _mm_add_ps(_mm_mul_ps(a, b), c); }
static ALWAYS_INLINE f32_vector f32_round(f32_vector a) { return (a + f32_splat(0x1.8p23F)) - f32_splat(0x1.8p23F); }
static ALWAYS_INLINE f32_vector f32_residual(f32_vector a) { return _mm_sub_ps(a, f32_round(a)); }
static ALWAYS_INLINE f32_vector f32_abs(f32_vector a) { return _mm_andnot_ps(f32_splat(-0.0F), a); }
static ALWAYS_INLINE f32_vector f32_clamp_to_unit(f32_vector a) { return _mm_min_ps(_mm_max_ps(a, f32_splat(0)), f32_splat(1)); }
static ALWAYS_INLINE f32_vector f32_max_or_nan(f32_vector a, f32_vector b) { return _mm_or_ps(_mm_max_ps(a, b), _mm_cmpunord_ps(a, b)); }
static ALWAYS_INLINE f32_vector f32_max_abs(f32_vector a, f32_vector b) { return _mm_max_ps(f32_abs(a), f32_abs(b)); }
static ALWAYS_INLINE f32_vector f32_copysign_either(f32_vector a, f32_vector b, f32_vector c) { return _mm_or_ps(f32_abs(a), _mm_and_ps(f32_splat(-0.0F), _mm_or_ps(b, c))); }
static ALWAYS_INLINE f32_mask f32_less(f32_vector a, f32_vector b) { return _mm_cmplt_ps(a, b); }
static ALWAYS_INLINE f32_mask f32_at_most(f32_vector a, f32_vector b) { return _mm_cmple_ps(a, b); }
static ALWAYS_INLINE f32_mask f32_mask_and(f32_mask a, f32_mask b) { return _mm_and_ps(a, b); }
static ALWAYS_INLINE unsigned f32_mask_bits(f32_mask mask) { return (unsigned)_mm_movemask_ps(mask); }
static ALWAYS_INLINE i32_vector f32_to_i32(f32_vector a) { return _mm_cvtps_epi32(a); }

static ALWAYS_INLINE f64_vector f64_load(const double *from) { return _mm_loadu_pd(from); }
static ALWAYS_INLINE f64_vector f64_load_as_f64(const double *from) { return f64_load(from); }
static ALWAYS_INLINE f64_vector f64_splat(double value) { return _mm_set1_pd(value); }
static ALWAYS_INLINE f64_vector f64_fma(f64_vector a, f64_vector b, f64_vector c) { return _mm_add_pd(_mm_mul_pd(a, b), c); }
static ALWAYS_INLINE f64_vector f64_round(f64_vector a) { return (a + f64_splat(0x1.8p52)) - f64_splat(0x1.8p52); }
static ALWAYS_INLINE f64_vector f64_residual(f64_vector a) { return _mm_sub_pd(a, f64_round(a)); }
static ALWAYS_INLINE f64_vector f64_abs(f64_vector a) { return _mm_andnot_pd(f64_splat(-0.0), a); }
static ALWAYS_INLINE f64_vector f64_clamp_to_unit(f64_vector a) { return _mm_min_pd(_mm_max_pd(a, f64_splat(0)), f64_splat(1)); }
static ALWAYS_INLINE f64_vector f64_max_or_nan(f64_vector a, f64_vector b) { return _mm_or_pd(_mm_max_pd(a, b), _mm_cmpunord_pd(a, b)); }
static ALWAYS_INLINE f64_vector f64_max_abs(f64_vector a, f64_vector b) { return _mm_max_pd(f64_abs(a), f64_abs(b)); }
static ALWAYS_INLINE f64_vector f64_copysign_either(f64_vector a, f64_vector b, f64_vector c) { return _mm_or_pd(f64_abs(a), _mm_and_pd(f64_splat(-0.0), _mm_or_pd(b, c))); }
static ALWAYS_INLINE f64_vector f64_keep(f64_mask mask, f64_vector a) { return _mm_and_pd(mask, a); }
static ALWAYS_INLINE f64_mask f64_less(f64_vector a, f64_vector b) { return _mm_cmplt_pd(a, b); }
static ALWAYS_INLINE f64_mask f64_at_most(f64_vector a, f64_vector b) { return _mm_cmple_pd(a, b); }
static ALWAYS_INLINE f64_mask f64_equal(f64_vector a, f64_vector b) { return _mm_cmpeq_pd(a, b); }
static ALWAYS_INLINE f64_mask f64_mask_and(f64_mask a, f64_mask b) { return _mm_and_pd(a, b); }
static ALWAYS_INLINE unsigned f64_mask_bits(f64_mask mask) { return (unsigned)_mm_movemask_pd(mask); }
static ALWAYS_INLINE i32_vector f64_to_i32(f64_vector a) { return _mm_cvtpd_epi32(a); }

static ALWAYS_INLINE i32_vector i32_splat(int32_t value) { return _mm_set1_epi32(value); }
static ALWAYS_INLINE i32_vector i32_add(i32_vector a, i32_vector b) { return _mm_add_epi32(a, b); }
static ALWAYS_INLINE bool i32_is_zero(i32_vector a) { return _mm_movemask_epi8(_mm_cmpeq_epi32(a, _mm_setzero_si128())) == 0xFFFF; }
static ALWAYS_INLINE i32_vector i32_halve(i32_vector a) { return _mm_srai_epi32(a, 1); }
static ALWAYS_INLINE void f32_store_i32(int32_t *to, i32_vector a) { _mm_storeu_si128((void *)to, a); }
static ALWAYS_INLINE void f64_store_i32(int32_t *to, i32_vector a) { _mm_storel_epi64((void *)to, a); }
static ALWAYS_INLINE void f32_stream_i32(int32_t *to, i32_vector a) { _mm_stream_si128((void *)to, a); }
static ALWAYS_INLINE void f64_stream_i32(int32_t *to, i32_vector a) { _mm_stream_si64((void *)to, _mm_cvtsi128_si64(a)); }
static ALWAYS_INLINE void finish_streams(void) { _mm_sfence(); }
// clang-format on

static ALWAYS_INLINE void f32_store_flags(uint8_t *to, const f32_mask masks[4]) {
    __m128i low = _mm_packs_epi32(_mm_castps_si128(masks[0]), _mm_castps_si128(masks[1]));
    __m128i high = _mm_packs_epi32(_mm_castps_si128(masks[2]), _mm_castps_si128(masks[3]));
    _mm_storeu_si128((void *)to, _mm_and_si128(_mm_packs_epi16(low, high), _mm_set1_epi8(1)));
}

static ALWAYS_INLINE void f64_store_flags(uint8_t *to, const f64_mask masks[4]) {
    __m128 low = _mm_shuffle_ps(_mm_castpd_ps(masks[0]), _mm_castpd_ps(masks[1]), EVEN_LANES);
    __m128 high = _mm_shuffle_ps(_mm_castpd_ps(masks[2]), _mm_castpd_ps(masks[3]), EVEN_LANES);
    __m128i words = _mm_packs_epi32(_mm_castps_si128(low), _mm_castps_si128(high));
    _mm_storel_epi64((void *)to, _mm_and_si128(_mm_packs_epi16(words, words), _mm_set1_epi8(1)));
}

#endif
