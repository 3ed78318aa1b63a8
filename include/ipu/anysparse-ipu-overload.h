/* Implements overloading for <ipu_builtins.h>. Each builtin has one list of its overloads, here called forms, which
 * serves both C11 and C++. An operand is never converted, so a call that matches no form does not compile.
 *
 *   ANYSPARSE_IPU_FORM(function, types...)   one form; a list is several of these, with no commas between
 *   ANYSPARSE_IPU_UNARY(forms, x)            calls the form that takes x
 *   ANYSPARSE_IPU_BINARY(forms, a, b)        calls the form that takes a and b
 *   ANYSPARSE_IPU_INDEXED(forms, x, index)   calls the form that takes x; the index becomes an int
 */
#ifndef ANYSPARSE_IPU_OVERLOAD_H
#define ANYSPARSE_IPU_OVERLOAD_H

#include "ipudef.h"

#ifdef __cplusplus

extern "C++" {
namespace anysparse_ipu {

template <class Function, Function function, class... Operands> struct form {
    __attribute__((always_inline)) auto operator()(Operands... x) const -> decltype(function(x...)) {
        return function(x...);
    }
};

/* These deleted overloads match a call better than any form that needs a conversion, so such a call does not
 * compile. */
struct exact_operands {
    template <class... Operands> void operator()(Operands...) const = delete;
};

struct exact_first_operand {
    template <class Operand> void operator()(Operand, int) const = delete;
};

template <class First, class... Rest> struct overloads : First, overloads<Rest...> {
    using First::operator();
    using overloads<Rest...>::operator();
};

template <class Last> struct overloads<Last> : Last {};

} // namespace anysparse_ipu
}

#define ANYSPARSE_IPU_FORM(function, ...) , ::anysparse_ipu::form<decltype(&function), &function, __VA_ARGS__>
#define ANYSPARSE_IPU_UNARY ANYSPARSE_IPU_BINARY
#define ANYSPARSE_IPU_BINARY(forms, ...)                                                                               \
    (::anysparse_ipu::overloads<::anysparse_ipu::exact_operands forms>()(__VA_ARGS__))
#define ANYSPARSE_IPU_INDEXED(forms, ...)                                                                              \
    (::anysparse_ipu::overloads<::anysparse_ipu::exact_first_operand forms>()(__VA_ARGS__))

#else

/* __builtin_choose_expr separates the two operands, because the preprocessor would also split an operand such as
 * (float2){0, 1} at its comma. */
#define ANYSPARSE_IPU_FIRST(...) __typeof__(__builtin_choose_expr(1, __VA_ARGS__))
#define ANYSPARSE_IPU_SECOND(...) __typeof__(__builtin_choose_expr(0, __VA_ARGS__))

#define ANYSPARSE_IPU_FORM(function, ...) , void (*)(__VA_ARGS__): function
#define ANYSPARSE_IPU_UNARY(forms, ...) _Generic((void (*)(__typeof__(__VA_ARGS__)))0 forms)(__VA_ARGS__)
#define ANYSPARSE_IPU_BINARY(forms, ...)                                                                               \
    _Generic((void (*)(ANYSPARSE_IPU_FIRST(__VA_ARGS__), ANYSPARSE_IPU_SECOND(__VA_ARGS__)))0 forms)(__VA_ARGS__)
#define ANYSPARSE_IPU_INDEXED(forms, ...)                                                                              \
    _Generic((void (*)(ANYSPARSE_IPU_FIRST(__VA_ARGS__), int))0 forms)(__VA_ARGS__)

#endif

#endif
