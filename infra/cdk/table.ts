import { RemovalPolicy } from "aws-cdk-lib";
import {
  type Attribute,
  AttributeType,
  BillingMode,
  type ITable,
  ProjectionType,
  Table,
} from "aws-cdk-lib/aws-dynamodb";
import type { Construct } from "constructs";
import { TABLE } from "../../functions/storage/table.ts";
import { exempt } from "./exempt.ts";
import type { WorderlyPlaceProps } from "./props.ts";

function keysOf(keys: { partitionKey: string; sortKey: string }): { partitionKey: Attribute; sortKey: Attribute } {
  return {
    partitionKey: { name: keys.partitionKey, type: AttributeType.STRING },
    sortKey: { name: keys.sortKey, type: AttributeType.STRING },
  };
}

export function createTable(scope: Construct, { existingTable, throwaway = false }: WorderlyPlaceProps): ITable {
  if (existingTable !== undefined) return Table.fromTableName(scope, "ExistingTable", existingTable);
  const table = new Table(scope, "Table", {
    ...keysOf(TABLE),
    billingMode: BillingMode.PAY_PER_REQUEST,
    timeToLiveAttribute: TABLE.expiryAttribute,
    pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: !throwaway },
    deletionProtection: !throwaway,
    removalPolicy: throwaway ? RemovalPolicy.DESTROY : RemovalPolicy.RETAIN,
  });
  table.addGlobalSecondaryIndex({
    indexName: TABLE.index.name,
    ...keysOf(TABLE.index),
    projectionType: ProjectionType.INCLUDE,
    nonKeyAttributes: [...TABLE.index.projected],
  });
  if (throwaway) exempt(table, { DDB3: "With recovery on, a backup would outlive the throwaway table by 35 days." });
  return table;
}
