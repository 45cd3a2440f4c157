/* Arm's MPS2 board, which has room for the tables of a search. It has more RAM than this. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 4M
  RAM : ORIGIN = 0x20000000, LENGTH = 128K
}
