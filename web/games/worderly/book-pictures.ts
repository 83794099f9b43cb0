import type { DifficultyId } from "../../../client/generated/types.ts";
import { outlined, type Picture } from "../../art/pixels.ts";

export const BOOK_PICTURES: Readonly<Record<DifficultyId, Picture>> = {
  SIMPLE_SCROLL: outlined(`
    ...ppppppppppppP..
    ..pPppppppppppPnP.
    ..pPPPPPPPPPPPPnP.
    ....ppppppppppP...
    ....pNNNpNNNNpP...
    ....ppppppppppP...
    ....pNNNNNpNNpP...
    ....ppppppppppP...
    ....pNNpNNpprrP...
    ....ppppppprrRR...
    ....pppppppprRP...
    ..PpppppppppRpR...
    .PnPppppppppppP...
    ..PPPPPPPPPPPP....`),
  SPELLBOOK: outlined(`
    ...BbbbbbbbbbbB...
    ..BBbbbbbbbbbbB...
    ..yBbbbbbybbbbB...
    ..BBbbbbyyybbbB...
    ..BBbbyyywyyybB...
    ..BBbbbyyyyybbB...
    ..BBbbbbyyybbbB...
    ..BBbbbyybyybbB...
    ..yBbbbbbbbbbbB...
    ..BBbbbbbbbbbbB...
    ..BBBBBBBBBBBBB...
    ..BpppppprrpppP...
    ..BPPPPPPrrPPPP...
    ...BBBBBBrrBBBB...
    .........r........`),
  GRAND_TOME: outlined(`
    ..RyyyrrrrrrryyY..
    .RRyyrrrrrrrrryY..
    .yRyrrrryyrrrrrY..
    .RRrrrryggyrrrrR..
    .RRrrryglggyrryyy.
    .yRrrryggGGyrryNy.
    .RRrrrryGGyrrryyy.
    .RRrrrrryyrrrrrR..
    .yRyrrrrrrrrrrrY..
    .RRyyrrrrrrrrryY..
    .RRyyyRRRRRRRYYY..
    .RpppppppppppppP..
    .RPPPPPPPPPPPPPP..
    .RpppppppppppppP..
    ..RRRRRRRRRRRRRR..`),
  ARCANE_CODEX: outlined(`
    ........cc........
    ..m...cccccc...m..
    .mwm.ccwVVwcc.mwm.
    ..m...cwVVwc...m..
    .......cccc.......
    ..................
    ..ppppp....ppppp..
    vppppppppPpppppppV
    vpvvvvppPPppmmmmpV
    vppppppppPpppppppV
    vpvvpvvppPpmmpmmpV
    vppppppppPpppppppV
    vPPPPPpppPppPPPPPV
    yvvvvvPPPPPPVVVVVy
    ......vvyyVV......`),
  GREAT_BIBLIOTHECA: outlined(`
    .......nyyn.......
    ...nnnnnnnnnnnn...
    nnnnnnnnnnnnnnnnNN
    .nkrkkkgkkmmkkbkN.
    .nrrbbyggkmmvvbyN.
    .nyrbcyglkymvvcyN.
    .nrrbbyggkmmvvbyN.
    .nnnnnnnnnnnnnnnN.
    .nkkvkkkkkokkkrrN.
    .nggvvkppkobbkyyN.
    .nglvykppkobcmrrN.
    .nggvvrrrrobbmrrN.
    .nnnnnnnnnnnnnnnN.
    .nbbkmmyykggkvvrN.
    .nbckmmyYkglkvyrN.
    nnnnnnnnnnnnnnnnNN`),
};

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
