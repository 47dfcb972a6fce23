// swift-format-ignore-file: AlwaysUseLowerCamelCase

// Names from before Swift 4.2.

public typealias UITableViewStyle = UITableView.Style
public typealias UITableViewRowAnimation = UITableView.RowAnimation
public typealias UITableViewScrollPosition = UITableView.ScrollPosition
public typealias UITableViewCellStyle = UITableViewCell.CellStyle
public typealias UITableViewCellSelectionStyle = UITableViewCell.SelectionStyle
public typealias UITableViewCellSeparatorStyle = UITableViewCell.SeparatorStyle
public typealias UITableViewCellEditingStyle = UITableViewCell.EditingStyle
public typealias UITableViewCellAccessoryType = UITableViewCell.AccessoryType
public typealias UITableViewRowActionStyle = UITableViewRowAction.Style
public typealias UICollectionViewScrollDirection = UICollectionView.ScrollDirection
public typealias UICollectionViewScrollPosition = UICollectionView.ScrollPosition
public typealias UICollectionElementCategory = UICollectionView.ElementCategory

public let UITableViewAutomaticDimension: CGFloat = UITableView.automaticDimension
public let UICollectionElementKindSectionHeader: String = UICollectionView.elementKindSectionHeader
public let UICollectionElementKindSectionFooter: String = UICollectionView.elementKindSectionFooter
public let UICollectionViewFlowLayoutAutomaticSize: CGSize = UICollectionViewFlowLayout.automaticSize
