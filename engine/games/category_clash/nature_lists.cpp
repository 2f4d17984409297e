#include "engine/games/category_clash/word_lists.hpp"

namespace wonderland {

/// Animals, food, plants and science. Model-written.
constexpr std::string_view detail::clash_nature_lists = R"(
@mammal|A mammal: @bigbeast @smallbeast
@bigbeast: antelope alpaca ape bear buffalo bison bull cow camel cheetah donkey deer dolphin
 elephant elk giraffe gorilla gazelle horse hippo hyena impala ibex jaguar kangaroo lion llama
 leopard moose mule narwhal ox orangutan okapi panda pig polar_bear pony rhino reindeer seal sheep
 sea_lion tiger tapir walrus whale wolf warthog yak zebra
@smallbeast: aardvark armadillo anteater bat badger beaver cat chimpanzee chipmunk dog dingo echidna
 fox ferret goat guinea_pig gerbil hamster hedgehog hare jackal koala kitten lemur lamb lynx mouse
 monkey mole meerkat otter opossum porcupine puppy platypus rabbit rat raccoon squirrel skunk sloth
 vole weasel wombat
@bird|A bird: albatross avocet blackbird blue_jay budgie buzzard barn_owl chicken crow canary crane
 cuckoo duck dove dodo eagle emu egret flamingo falcon finch goose gull goldfinch hawk hen heron
 hummingbird ibis jay jackdaw kingfisher kiwi kestrel lark lapwing loon magpie macaw mallard
 nightingale nuthatch owl ostrich osprey parrot penguin pigeon peacock pelican puffin quail robin
 raven rooster rook swan sparrow seagull swallow stork turkey toucan thrush tern umbrellabird
 vulture woodpecker wren warbler
@swimmer|A creature that swims: angelfish anchovy alligator bass barracuda beaver blue_whale cod
 crab clownfish carp catfish crocodile dolphin duck dogfish eel elephant_seal frog flounder fish
 goldfish guppy grouper herring haddock halibut hammerhead icefish jellyfish koi krill lobster
 lionfish lamprey mackerel manatee minnow marlin newt narwhal octopus otter orca penguin pike
 piranha pufferfish ray rainbow_trout salmon shark seal squid swordfish seahorse tuna turtle trout
 tadpole unicornfish viperfish whale walrus
@bug|A creepy-crawly: ant aphid beetle bee butterfly bedbug caterpillar centipede cockroach cricket
 dragonfly daddy_longlegs dung_beetle earwig earthworm fly flea firefly grasshopper gnat grub hornet
 horsefly head_louse ladybug locust louse leech moth mosquito millipede maggot praying_mantis
 pill_bug roach roundworm spider snail slug scorpion tick termite tarantula wasp worm woodlouse
 weevil
@reptile: alligator adder anaconda boa bearded_dragon crocodile cobra chameleon frog gecko iguana
 komodo_dragon lizard mamba newt python rattlesnake snake salamander turtle tortoise toad viper
@animal|An animal: @mammal @bird @swimmer @reptile @bug
A carousel animal: cat dragon frog goat horse ostrich rabbit rooster swan unicorn @bigbeast
An animal bigger than you: @bigbeast fin_whale
An animal smaller than a cat: budgie blackbird chipmunk canary dormouse frog finch gerbil goldfish
 guinea_pig hamster hedgehog lizard lemming mouse mole parakeet rat robin squirrel shrew sparrow
 toad weasel wren @bug
An animal in a zoo|An animal with a tail|A mascot|A balloon shape|A face paint design: @bigbeast
 @smallbeast @bird @reptile butterfly shark
An animal that lays eggs: @bird @reptile @bug platypus salmon
@biter|A creature with sharp teeth|An animal you wouldn't hug: alligator bear barracuda badger
 crocodile cheetah cougar cobra dingo dragon fox ferret grizzly_bear great_white hyena hammerhead
 jaguar lion leopard lynx moray_eel mountain_lion mink piranha panther polar_bear puma rat
 rattlesnake shark snake tiger tyrannosaurus wolf wolverine weasel
An animal in a forest: bear badger boar beetle chipmunk cuckoo deer dormouse elk fox frog gorilla
 grouse hedgehog hare hawk lynx lemur moose mouse monkey owl porcupine pine_marten pheasant rabbit
 raccoon squirrel skunk stag tiger toad tree_frog wolf woodpecker weasel
An animal from a hot place: antelope baboon buffalo camel cheetah crocodile dingo dromedary elephant
 flamingo fennec_fox giraffe gorilla gazelle hippo hyena lion lizard lemur leopard meerkat monkey
 mongoose parrot python rhino rattlesnake snake scorpion sloth tiger toucan warthog wildebeest zebra
An animal in a story: Aslan Baloo Bambi Babar Black_Beauty Cheshire_Cat Charlotte Dumbo Dory Eeyore
 Flounder Fantastic_Mr_Fox Garfield Gruffalo Hedwig Horton Lassie Lady Moby_Dick Mickey_Mouse Nemo
 Pooh Paddington Peter_Rabbit Piglet Rudolph Roo Simba Shere_Khan Stuart_Little Tigger Toto
 White_Rabbit Wilbur @mammal
@monster|A make-believe creature|A magical creature: alien bigfoot banshee basilisk centaur cyclops
 chimera dragon dwarf demon elf fairy faun ghost goblin giant griffin gnome hobbit hydra harpy imp
 kraken leprechaun Loch_Ness_monster mermaid minotaur mummy nymph ogre orc phoenix pixie Pegasus roc
 sphinx sprite sea_serpent troll tooth_fairy unicorn vampire werewolf witch wyvern yeti zombie
A prehistoric creature: allosaurus ankylosaurus ammonite brontosaurus brachiosaurus cave_bear
 compsognathus diplodocus edmontosaurus eoraptor fukuiraptor giganotosaurus gallimimus hadrosaur
 herrerasaurus iguanodon lambeosaurus liopleurodon mammoth megalodon mastodon nodosaurus Neanderthal
 pterodactyl plesiosaur raptor rhamphorhynchus stegosaurus spinosaurus T-rex triceratops trilobite
 velociraptor
A part of an animal: antler beak belly blubber claw crest dewlap dorsal_fin fur feather fin fang
 gill gizzard horn hoof hump mane muzzle paw pouch pincer rump scale snout shell tail tusk trunk
 talon wing whisker @body
An animal's home: aviary burrow barn beehive cave cage coop den dam drey forest field farm grassland
 garden hive hutch hole kennel lair lodge lake meadow mound marsh nest pond pen pigsty river roost
 reef stable shell sea tree tank web warren woods
An animal sound: bark baa buzz bleat chirp cluck croak coo drone drum flutter fizz growl grunt
 gobble hiss howl hoot honk low laugh moo meow mew neigh oink purr peep quack roar ribbit squeak
 squawk snort tweet trumpet twitter woof whinny
@move|A way that animals move|A way to move: amble bounce bound burrow crawl climb creep canter dive
 dash dart dance fly flap flutter float gallop glide hop hover hurry jump jog leap lope lumber march
 migrate meander prance pounce paddle prowl run roll race swim slither skip sprint trot tiptoe
 tunnel walk waddle wriggle
Something animals eat: bone bamboo birdseed corn clover dog_food dandelion fish fruit grass grain
 hay honey insects leaves meat mice nuts oats plankton pellets roots seeds straw treats worms wheat
 @produce
Something a pet needs: bed bowl brush collar cage care drink dish exercise food friend grooming
 games home hutch hay kennel love leash litter medicine milk name play pellets rest run shelter
 sleep toy treats tank vet water walk
@petname|A name for a pet|A name for a clown|A name for a dragon|A name for a robot: Ace Buddy
 Biscuit Bubbles Blaze Coco Cookie Chip Daisy Duke Dusty Echo Ember Fluffy Fido Fang Ginger Giggles
 Honey Happy Inky Jinx Kiki Lucky Luna Max Mittens Milo Nugget Oreo Patch Pepper Peanut Rex Rover
 Rusty Spot Sparky Smokey Tiger Toby Whiskers Waffles @name
Something on a farm: barn bale chicken cow combine crops duck dog farmer fence field goat gate goose
 hay horse hen lamb ladder milk mud manure pig plow pitchfork rooster rake sheep scarecrow silo
 tractor trough turkey wheat wheelbarrow
@fruit: apple apricot avocado banana blueberry blackberry cherry coconut cranberry clementine date
 dragon_fruit elderberry fig grape grapefruit guava gooseberry honeydew huckleberry jackfruit kiwi
 kumquat lemon lime lychee mango melon mandarin nectarine orange olive pear peach pineapple plum
 papaya quince raspberry raisin rhubarb strawberry satsuma tangerine ugli_fruit Valencia_orange
 watermelon
@vegetable: asparagus artichoke broccoli beans beet carrot cabbage corn cucumber celery daikon
 eggplant endive fennel French_beans garlic green_beans horseradish iceberg_lettuce kale lettuce
 leek lentils mushroom marrow onion okra potato peas pepper pumpkin parsnip radish rutabaga spinach
 squash sweet_potato tomato turnip watercress yam zucchini
@produce|A fruit or vegetable: @fruit @vegetable
@dessert|A dessert: apple_pie angel_cake brownie banana_split baklava cake cheesecake cookie cupcake
 custard doughnut Danish eclair Eton_mess fudge fruit_salad flan gelato gingerbread gateau
 honey_cake hot_fudge_sundae ice_cream jelly jam_tart key_lime_pie lemon_tart lava_cake muffin
 mousse meringue macaron nougat orange_sorbet pie pudding pancake pavlova rice_pudding
 rhubarb_crumble sundae sorbet shortcake tart tiramisu trifle upside-down_cake vanilla_pudding
 waffle
@drink|A drink: apple_juice buttermilk bubble_tea broth coffee cola cocoa cider espresso eggnog
 fruit_punch float ginger_ale grape_juice green_tea hot_chocolate herbal_tea iced_tea juice lemonade
 latte limeade milk milkshake mocha nectar orange_juice punch pop root_beer rooibos soda smoothie
 seltzer tea tonic tomato_juice water
@meal|A food served hot: burger bacon baked_potato burrito chicken curry chili casserole dumplings
 eggs fries fish fried_rice gravy goulash grilled_cheese hot_dog hamburger hash_browns kebab lasagna
 lamb_chop meatballs macaroni mashed_potato noodles omelet pizza pasta pie porridge rice ravioli
 roast risotto soup spaghetti steak stew sausage toast taco turkey waffle
@snack|A snack|A fairground snack: almonds biscuit bagel brownie chips cookie cotton_candy crackers
 chocolate doughnut dried_fruit fries fudge funnel_cake granola_bar gingerbread gumdrops hot_dog
 hummus honeycomb ice_cream lollipop licorice muffin marshmallow nuts nachos popcorn pretzel peanuts
 raisins rice_cake sandwich snow_cone toffee trail_mix toffee_apple wafer waffle yogurt @fruit
@abroad|A food from far away|A dish from abroad: arepa adobo burrito baklava borscht curry couscous
 croissant dim_sum dal enchilada empanada falafel fajita fondue goulash guacamole gyoza hummus
 haggis idli injera jambalaya kimchi lasagna laksa moussaka miso_soup naan nachos paella pho
 pad_thai pizza ramen risotto ratatouille sushi samosa satay taco tempura tagine
@spice|A herb, spice or sauce: allspice basil bay_leaf barbecue_sauce cinnamon cumin chili chives
 dill fennel fish_sauce ginger garlic gravy horseradish hot_sauce ketchup lemongrass lavender mint
 mustard mayonnaise nutmeg oregano pepper parsley paprika pesto rosemary relish sage salt soy_sauce
 saffron thyme turmeric tarragon vanilla wasabi
@bakery|Something from a bakery: bread bagel baguette bun cake croissant cookie cupcake doughnut
 eclair focaccia flatbread fruitcake gingerbread garlic_bread hot_cross_bun honey_cake loaf
 lemon_tart muffin macaron pie pastry pretzel roll rye_bread scone sourdough strudel tart turnover
 teacake
@filling|A pizza topping|A sandwich filling: anchovies avocado bacon beef basil cheese chicken
 cucumber egg feta fish goat_cheese garlic gouda ham hummus lettuce lamb mushroom mozzarella
 meatballs onion olives pepperoni peppers pineapple pastrami red_onion ricotta roast_beef salami
 sausage spinach tomato tuna turkey
@food|Something to eat|A food: @produce @meal @snack @dessert @bakery @filling @abroad butter cereal
 honey jam salad
Something for breakfast: bacon bagel beans cereal croissant coffee eggs French_toast fried_egg
 granola grits hash_browns ham honey jam juice lox latte muffin milk muesli oatmeal pancakes
 porridge roll rice sausage scrambled_eggs toast tea waffles yogurt @fruit
An ice cream flavor: butter_pecan bubblegum chocolate caramel cookie_dough coffee fudge green_tea
 ginger hazelnut honeycomb mint maple pistachio rocky_road rum_raisin toffee tutti_frutti vanilla
 @fruit
Something crunchy: apple biscuit breadstick carrot chips celery cracker fried_chicken frost granola
 gravel hazelnut honeycomb lettuce leaves meringue macadamia nuts popcorn pretzel peanut radish
 rice_cake snow seeds toast taco_shell
Something in a fridge|Something at a picnic: butter bottle cheese eggs ham jam leftovers milk salad
 sandwich yogurt @filling @drink @produce @dessert
Something in a soup: barley beef broth chicken croutons fish ham herbs miso meatballs noodles pasta
 rice salt stock tofu @vegetable
A food that is messy to eat: burger burrito chicken_wings corn_on_the_cob fondue fajita gravy gelato
 hot_dog honey lobster lasagna mango meatball_sub nachos pizza pomegranate ribs ramen spaghetti
 sloppy_joe taco toffee_apple watermelon
Something in a can or jar: applesauce beans beets corn chickpeas cola fruit fish gherkins gravy
 honey ham jam lentils lemonade mustard marmalade mayonnaise olives pickles peanut_butter peaches
 relish ravioli soup sardines salsa tuna tomatoes
A green food: avocado asparagus broccoli basil cucumber celery cabbage fennel fava_beans grapes
 green_beans guacamole honeydew herbs kale kiwi lettuce lime leek mint matcha peas pear pesto
 pistachio romaine runner_beans spinach sprouts tomatillo turnip_greens
A word for how food tastes: acidic bitter bland buttery creamy cheesy crispy delicious fruity fresh
 fishy good garlicky gross hot herby juicy lemony light mild minty meaty nutty peppery pungent rich
 ripe sweet sour salty spicy savory tangy tasty tart yummy
Something a cook does: bake boil blend beat chop cut carve dice fry flip fold grill grate garnish
 heat hull knead ladle layer mix mash measure marinate peel pour poach roast roll rinse stir slice
 season simmer taste toast toss whisk
@plant|A plant or tree|A plant: ash aloe acacia birch bamboo bluebell beech cactus cedar clover
 daisy daffodil dandelion elm eucalyptus fern fir foxglove grass geranium holly hazel hyacinth ivy
 iris jasmine juniper kelp lily lavender lilac maple moss marigold nettle narcissus oak orchid pine
 palm poppy pansy rose redwood reed sunflower spruce sycamore tulip thistle umbrella_pine violet
 vine willow walnut water_lily yew
@body|A part of the body: arm ankle artery back brain bone belly chin chest cheek calf diaphragm
 dimple ear eye elbow eyebrow foot finger face forehead gums gut gallbladder hand head heart hair
 hip intestine iris jaw knee kidney knuckle leg lung lip liver mouth muscle molar nose neck nail
 organ palm pancreas pupil rib retina shoulder stomach skin spine toe tongue tooth thumb uvula vein
 wrist waist
@land|A feature of the landscape: archipelago arch beach bay bog cliff canyon cave coast desert dune
 delta estuary escarpment forest field fjord glacier gorge geyser hill island inlet jungle lake
 lagoon mountain meadow marsh notch narrows oasis plain plateau peninsula pond river ridge reef
 stream swamp sea tundra tarn valley volcano waterfall woods
@weather|A weather word: arctic anticyclone breeze blizzard balmy cloud cold cyclone drizzle drought
 dew easterly El_Nino fog frost gale gust hail hurricane humid ice icy lightning low_pressure mist
 monsoon mild nippy nimbus overcast precipitation pouring rain rainbow snow sun storm sleet thunder
 tornado typhoon wind
@beach|Something by the sea|Something at the beach: anchor algae bucket boat beach_ball crab cliff
 coral deckchair driftwood dune ebb_tide eelgrass fish flip-flops gull goggles harbor hermit_crab
 ice_cream inflatable jellyfish kite lighthouse lifeguard limpet mussel marina net ocean oyster pier
 pebble parasol rock rock_pool sand shell seaweed surfboard towel tide umbrella waves windbreak
Something in the sea: anemone anchor boat buoy coral clam diver fish iceberg island kelp mussel net
 oyster plankton pearl reef seaweed salt starfish submarine treasure urchin volcano wave wreck whale
 shark dolphin eel grouper herring jellyfish lobster mackerel narwhal octopus ray tuna crab
 barracuda
@space|Something in space: asteroid astronaut alien black_hole binary_star comet constellation
 crater dust dwarf_planet Earth eclipse Europa flare falling_star galaxy gas_giant Halley's_Comet
 Hubble Io Jupiter Kuiper_belt lander light moon Mars Mercury meteor Milky_Way Neptune nebula Orion
 planet Pluto pulsar rocket red_giant star sun Saturn satellite telescope Titan Uranus Venus
 white_dwarf
@flier|Something that flies: airplane airship bird bat balloon bee butterfly drone dragon fly
 Frisbee glider helicopter insect jet kite moth mosquito plane rocket spaceship UFO wasp witch @bird
Something in the sky: cloud rainbow lightning fireworks @flier @space
A chemical element: aluminum argon arsenic boron barium bromine carbon copper calcium chlorine
 europium erbium einsteinium fluorine francium gold gallium germanium hydrogen helium iron iodine
 lead lithium mercury magnesium manganese nitrogen neon nickel oxygen potassium platinum phosphorus
 radium radon silver sodium sulfur silicon tin titanium tungsten uranium zinc
@mineral|A rock, gem or mineral: amethyst agate amber basalt beryl chalk coal crystal diamond
 emerald emery flint feldspar fluorite granite garnet gypsum hematite halite jade jasper limestone
 lapis_lazuli marble mica moonstone nephrite natron opal obsidian pumice pearl pyrite quartz ruby
 rose_quartz sapphire slate sandstone topaz turquoise talc
A liquid: acid alcohol blood bleach cream diesel ethanol fuel gasoline glue honey ink lava mercury
 nail_polish oil paint perfume rain shampoo syrup tears turpentine vinegar @drink
@material|A material|A poor thing to build a boat from: acrylic aluminum brick brass bamboo cotton
 concrete cardboard clay denim elastic enamel felt foam fleece glass gold granite hemp hessian iron
 jute jelly kapok knitting leather linen lead lace metal marble nylon netting oilcloth oatmeal paper
 plastic polyester rubber rayon rope silk steel stone sponge tin tweed timber velvet wood wool wax
A word from science: joule kinetic kelvin experiment hypothesis theory @measure @tiny
@measure|Something you can measure: acceleration area acidity brightness breadth current capacity
 density distance energy elevation force frequency friction gravity girth height heat humidity
 inertia length loudness mass momentum noise nutrition oxygen pressure power pulse resistance
 radiation speed size temperature time ultraviolet volume velocity voltage weight width
A unit of measure: acre amp bushel byte centimeter cup calorie degree day electronvolt ell foot
 fathom furlong gram gallon hour hertz hectare inch joule kilogram liter light-year meter mile
 minute newton nanometer ounce pound pint pascal radian rod second stone ton teaspoon volt watt yard
@tiny|Something too small to see: atom amoeba bacteria blood_cell cell chromosome DNA dust_mite
 electron enzyme fungal_spore flu_virus germ gene hormone hemoglobin ion lymphocyte lepton molecule
 microbe neutron nucleus proton photon particle quark ribosome RNA spore stem_cell toxin T_cell
 virus
Something tiny: bead button crumb dot eyelash freckle grain hair needle oat pin pea rice seed sand
 tack @bug @tiny
@math|A word from mathematics: add angle algebra average binary base bisect circle cube calculus
 divide decimal equation even equal fraction factor formula geometry graph hexagon half hypotenuse
 integer line logarithm length multiply minus median number numerator negative odd plus prime
 percent pi radius ratio rectangle sum subtract square triangle total tangent
)";

} // namespace wonderland
