import { outlined } from "../art/pixels.ts";

export const CALENDAR = outlined(`
  ...W........W...
  rrrxrrrrrrrrxrrR
  rrrrrrrrrrrrrrrR
  RRRRRRRRRRRRRRRR
  pppppppppppppppP
  pppppppooppppppP
  ppppoppppppopppP
  ppppppyyyypppppP
  pppoppywyyppoppP
  pppoppyyyYppoppP
  ppppppyyYYpppppP
  ppppoppppppopppP
  pppppppooppppppP
  PPPPPPPPPPPPPPPP`);

export const FLAME = outlined(`
  ....r.... ...rr.... ...rrr.r. .r.rorrr. .rrroorrr rrroyoorr rrooyyorR rroywyorR .rroyyoR. ..rrRRR..`);
