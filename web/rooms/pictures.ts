import { outlined } from "../art/pixels.ts";

export const CROWD = outlined(`
  ........v........
  .......vvV.......
  ..r...vvvVV...g..
  .rrR.vvvvvVV.ggG.
  rrrRR.sssss.gggGG
  .ttt..sksks..sss.
  .ktk..sssss..ksk.
  .ttt.vvvvvVV.sss.
  rrrRRvvvyvVVgggGG
  rrrRRvvvvvVVgggGG
  rrrRRvvvyvVVgggGG`);
