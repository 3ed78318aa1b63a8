! Multiplies a sparse matrix by a vector with the generic calls, and checks the result against matmul.
!
!     gfortran $PREFIX/include/rocsparse/{rocsparse_enums,rocsparse}.f90 spmv.f90 $(pkg-config --libs rocsparse)
program spmv
    use rocsparse
    implicit none

    integer(c_int64_t), parameter :: rows = 3, cols = 4, nnz = 6
    real(c_double), parameter :: dense(rows, cols) = reshape([1, 0, 2, 0, &
                                                              0, 3, 0, 4, &
                                                              5, 0, 0, 6], [rows, cols], order=[2, 1])
    ! The same matrix in CSR, with Fortran's indices.
    integer(c_int), target :: row_ptr(rows + 1) = [1, 3, 5, 7], col_ind(nnz) = [1, 3, 2, 4, 1, 4]
    real(c_double), target :: val(nnz) = [1, 2, 3, 4, 5, 6]
    real(c_double), target :: x(cols) = [1, 10, 100, 1000], y(rows), alpha = 2, beta = 0
    integer(c_size_t), target :: bytes
    integer(c_int8_t), allocatable, target :: buffer(:)
    type(c_ptr) :: handle, mat, vec_x, vec_y

    call check(rocsparse_create_handle(handle))
    call check(rocsparse_create_csr_descr(mat, rows, cols, nnz, c_loc(row_ptr), c_loc(col_ind), c_loc(val), &
                                          rocsparse_indextype_i32, rocsparse_indextype_i32, &
                                          rocsparse_index_base_one, rocsparse_datatype_f64_r))
    call check(rocsparse_create_dnvec_descr(vec_x, cols, c_loc(x), rocsparse_datatype_f64_r))
    call check(rocsparse_create_dnvec_descr(vec_y, rows, c_loc(y), rocsparse_datatype_f64_r))

    call run(rocsparse_spmv_stage_buffer_size, c_null_ptr)
    allocate (buffer(max(bytes, 1_c_size_t)))
    call run(rocsparse_spmv_stage_preprocess, c_loc(buffer))
    call run(rocsparse_spmv_stage_compute, c_loc(buffer))

    call check(rocsparse_destroy_dnvec_descr(vec_y))
    call check(rocsparse_destroy_dnvec_descr(vec_x))
    call check(rocsparse_destroy_spmat_descr(mat))
    call check(rocsparse_destroy_handle(handle))

    print '(a, *(1x, f0.1))', 'y =', y
    if (.not. all(abs(y - alpha*matmul(dense, x)) < 1e-9)) error stop 'result: WRONG'
    print '(a)', 'result: right, every entry matches matmul'

contains

    subroutine run(stage, temp_buffer)
        integer(c_int), intent(in) :: stage
        type(c_ptr), intent(in) :: temp_buffer
        call check(rocsparse_spmv(handle, rocsparse_operation_none, c_loc(alpha), mat, vec_x, c_loc(beta), vec_y, &
                                  rocsparse_datatype_f64_r, rocsparse_spmv_alg_default, stage, c_loc(bytes), &
                                  temp_buffer))
    end subroutine

    subroutine check(status)
        integer(c_int), intent(in) :: status
        character(kind=c_char), pointer :: message(:)
        integer :: length
        if (status == rocsparse_status_success) return
        ! The message is a C string, which ends at its first null character.
        call c_f_pointer(anysparse_last_error(), message, [huge(0)])
        length = 0
        do while (message(length + 1) /= c_null_char)
            length = length + 1
        end do
        print '(*(a))', message(:length)
        error stop 1
    end subroutine

end program
