// Declare here what the library uses and TouchFuzz does not model. A declaration here replaces one of the
// same name in the library.
import HeadlessUIKit
