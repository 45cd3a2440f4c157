//! Must fail to build, with one short error that names the right type.

fn main() {
    let board: sliding_puzzle_lut::BoardOf<4, 4> = "123456789abcdef0".parse().unwrap();
    println!("{:?}", board.distance());
}
