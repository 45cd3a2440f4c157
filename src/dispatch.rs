//! Dispatches from a size that is chosen at run time to the code that was compiled for it.

/// Matches on a `Size`, and evaluates one expression with `$fixed` as an alias of that size's board
/// type.
///
/// - `whole` is for sizes of up to nine cells, where the type is a `BoardOf`.
/// - `staged` is for larger sizes up to 5x5, where it is a `StagedBoard`.
/// - `wide` is for sizes with more than five rows or columns, which have no such type.
/// - `fixed` stands for both `whole` and `staged`, and `large` for both `staged` and `wide`.
///
/// It is a macro because a closure cannot be generic over the size.
macro_rules! by_size {
    ($size:expr, $fixed:ident, whole => $whole:expr, staged => $staged:expr, wide => $wide:expr $(,)?) => {{
        use $crate::board::BoardOf;
        use $crate::staged::StagedBoard;
        // The two hexadecimal digits are `rows - 2` and `columns - 2`.
        #[allow(dead_code, reason = "an expression need not name the type")]
        match $size.0 {
            0x00 => { type $fixed = BoardOf<2, 2>; $whole }
            0x01 => { type $fixed = BoardOf<2, 3>; $whole }
            0x02 => { type $fixed = BoardOf<2, 4>; $whole }
            0x03 => { type $fixed = StagedBoard<2, 5>; $staged }
            0x10 => { type $fixed = BoardOf<3, 2>; $whole }
            0x11 => { type $fixed = BoardOf<3, 3>; $whole }
            0x12 => { type $fixed = StagedBoard<3, 4>; $staged }
            0x13 => { type $fixed = StagedBoard<3, 5>; $staged }
            0x20 => { type $fixed = BoardOf<4, 2>; $whole }
            0x21 => { type $fixed = StagedBoard<4, 3>; $staged }
            0x22 => { type $fixed = StagedBoard<4, 4>; $staged }
            0x23 => { type $fixed = StagedBoard<4, 5>; $staged }
            0x30 => { type $fixed = StagedBoard<5, 2>; $staged }
            0x31 => { type $fixed = StagedBoard<5, 3>; $staged }
            0x32 => { type $fixed = StagedBoard<5, 4>; $staged }
            0x33 => { type $fixed = StagedBoard<5, 5>; $staged }
            _ => $wide,
        }
    }};
    ($size:expr, $fixed:ident, fixed => $either:expr, wide => $wide:expr $(,)?) => {
        by_size!($size, $fixed, whole => $either, staged => $either, wide => $wide)
    };
    ($size:expr, $fixed:ident, whole => $whole:expr, large => $large:expr $(,)?) => {
        by_size!($size, $fixed, whole => $whole, staged => $large, wide => $large)
    };
}
pub(crate) use by_size;
