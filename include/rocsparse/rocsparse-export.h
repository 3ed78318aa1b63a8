/* Defines the visibility and deprecation attributes, for programs that declare a rocSPARSE function themselves. */
#ifndef ROCSPARSE_EXPORT_H
#define ROCSPARSE_EXPORT_H

#ifndef ROCSPARSE_EXPORT
#define ROCSPARSE_EXPORT __attribute__((visibility("default")))
#endif
#define ROCSPARSE_NO_EXPORT __attribute__((visibility("hidden")))
#define ROCSPARSE_DEPRECATED __attribute__((deprecated))
#define ROCSPARSE_DEPRECATED_EXPORT ROCSPARSE_EXPORT ROCSPARSE_DEPRECATED
#define ROCSPARSE_DEPRECATED_NO_EXPORT ROCSPARSE_NO_EXPORT ROCSPARSE_DEPRECATED

#endif
