import { Stack, Token } from "aws-cdk-lib";
import { CfnBudget } from "aws-cdk-lib/aws-budgets";
import type { Construct } from "constructs";
import { refuse } from "../options/check.ts";

/** Budgets are global, but CloudFormation is known to make one only from these regions. */
export const BUDGET_REGIONS: readonly string[] = [
  ...["us-east-1", "us-east-2", "us-west-1", "us-west-2", "ca-central-1", "sa-east-1"],
  ...["eu-central-1", "eu-west-1", "eu-west-2", "eu-west-3"],
  ...["ap-northeast-1", "ap-northeast-2", "ap-south-1", "ap-southeast-1", "ap-southeast-2"],
];

/** In per cent of the budget. */
const WARNINGS = { ACTUAL: 80, FORECASTED: 100 };

export function createBudget(scope: Construct, amount: number, address: string): void {
  const { region } = Stack.of(scope);
  if (!Token.isUnresolved(region) && !BUDGET_REGIONS.includes(region)) {
    refuse(`CloudFormation has no budgets in ${region}. Leave monthlyBudget out, and make one in the Billing console.`);
  }
  // It has no name, because a change of address replaces it, and the new one is made before the old one goes.
  new CfnBudget(scope, "Budget", {
    budget: { budgetType: "COST", timeUnit: "MONTHLY", budgetLimit: { amount, unit: "USD" } },
    notificationsWithSubscribers: Object.entries(WARNINGS).map(([notificationType, threshold]) => ({
      notification: { notificationType, threshold, thresholdType: "PERCENTAGE", comparisonOperator: "GREATER_THAN" },
      subscribers: [{ subscriptionType: "EMAIL", address }],
    })),
  });
}
