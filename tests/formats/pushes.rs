//! The stored form of a push.

use serde_test::{Token, assert_de_tokens_error, assert_tokens};
use sliding_puzzle_lut::{Move, Push};

#[test]
fn a_push_is_its_text_in_every_format() {
    let pushes = [(Move::Right, 2), (Move::Up, 1), (Move::Left, 9)]
        .map(|(way, count)| Push::new(way, count).unwrap());
    assert_tokens(&pushes[0], &[Token::Str("R2")]);
    assert_eq!(
        serde_json::to_string(&pushes).unwrap(),
        r#"["R2","U1","L9"]"#
    );
    assert_eq!(
        serde_json::from_str(r#"["R2","U","L9"]"#).ok(),
        Some(pushes)
    );
    assert_eq!(
        postcard::to_slice(&pushes, &mut [0; 16]).unwrap(),
        b"\x02R2\x02U1\x02L9"
    );
    assert_eq!(postcard::from_bytes(b"\x02R2\x02U1\x02L9"), Ok(pushes));
    let error = "invalid value: string \"R0\", expected a push, such as R2";
    assert_de_tokens_error::<Push>(&[Token::Str("R0")], error);
}
