import { Aws, Fn } from "aws-cdk-lib";

/**
 * CloudFront sends this to prove that the viewer's address is from it. It is the UUID in the stack's id, which lasts
 * as long as the stack, costs nothing, and is in no template: only those who can look into the account see it.
 */
export const ORIGIN_SECRET = Fn.select(2, Fn.split("/", Aws.STACK_ID));
