/* Arm's MPS2 board, which has room for the tables of a search. It has 4 MB of flash. The rest is
   for `no_panic`, which is only linked. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 8M
  RAM : ORIGIN = 0x20000000, LENGTH = 1M
}
