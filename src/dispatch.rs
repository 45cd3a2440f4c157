//! From a size chosen at run time to the code compiled for it.

/// Matches on a size. Each arm gives its fixed type a name, and gives the first expression if that
/// is a `BoardOf` or else the second. A closure could not be generic over the size.
macro_rules! by_size {
    ($size:expr, $fixed:ident, whole => $whole:expr, staged => $staged:expr $(,)?) => {{
        use $crate::board::{BoardOf, Shape::*};
        use $crate::staged::StagedBoard;
        #[allow(dead_code, reason = "an expression need not name the type")]
        match $size.0 {
            S2x2 => { type $fixed = BoardOf<2, 2>; $whole }
            S2x3 => { type $fixed = BoardOf<2, 3>; $whole }
            S3x2 => { type $fixed = BoardOf<3, 2>; $whole }
            S2x4 => { type $fixed = BoardOf<2, 4>; $whole }
            S4x2 => { type $fixed = BoardOf<4, 2>; $whole }
            S3x3 => { type $fixed = BoardOf<3, 3>; $whole }
            S2x5 => { type $fixed = StagedBoard<2, 5>; $staged }
            S5x2 => { type $fixed = StagedBoard<5, 2>; $staged }
            S3x4 => { type $fixed = StagedBoard<3, 4>; $staged }
            S4x3 => { type $fixed = StagedBoard<4, 3>; $staged }
            S3x5 => { type $fixed = StagedBoard<3, 5>; $staged }
            S5x3 => { type $fixed = StagedBoard<5, 3>; $staged }
            S4x4 => { type $fixed = StagedBoard<4, 4>; $staged }
            S4x5 => { type $fixed = StagedBoard<4, 5>; $staged }
            S5x4 => { type $fixed = StagedBoard<5, 4>; $staged }
            S5x5 => { type $fixed = StagedBoard<5, 5>; $staged }
        }
    }};
    ($size:expr, $fixed:ident, $either:expr) => {
        by_size!($size, $fixed, whole => $either, staged => $either)
    };
}
pub(crate) use by_size;
