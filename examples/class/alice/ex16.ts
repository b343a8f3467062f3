// My ex09 already subtracts the means first.
export { fit as stableFit } from './ex09';
